#include "cli/output/script/command.h"
#include "cli/output/script/recipe.h"
#include "cli/output/script/scripts.h"
#include "resolver/stack/gpu_support.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

using Provides = Step::Provides;

// Uses the exec form, so that no shell parses the words and Docker expands no variables.
std::string run_line(const Strings& command, const std::string& mounts) {
  return text("RUN {}[{}]", mounts, join(list_of(command, data_string), ", "));
}

// The names in ${NAME}.
Strings variables_in(const Strings& lines) {
  Strings names;
  for (const std::string& line : lines) {
    for (std::size_t at = line.find("${"); at != std::string::npos; at = line.find("${", at + 1)) {
      const std::string name = line.substr(at + 2, line.find('}', at) - at - 2);
      if (!name.empty() && all(name, [](char c) { return is_alphanumeric(c) || c == '_'; }))
        add_once(names, name);
    }
  }
  return names;
}

std::string not_done(const std::string& what) { return comment("Not done by this file: " + what); }

class ImageWriter {
 public:
  explicit ImageWriter(const Script& script)
      : script_(script), kb_(script.setup.kb), blueprint_(blueprint_of(script)) {}

  Strings write() {
    choose_base();
    if (blueprint_.gcc) add_compiler();
    if (blueprint_.cudnn) add_cudnn(*blueprint_.cudnn);
    if (blueprint_.unknown_cudnn)
      body_.push_back(not_done(text("Install cuDNN {}.", *blueprint_.unknown_cudnn)));
    if (blueprint_.selection) add_packages();
    Strings lines = script_.heading();
    lines.emplace_back(
        "# The driver stays on the host. Start the container with: docker run --gpus all");
    append(lines,
           script_.what_is_left([&](const Step& step) { return contains(given_, step.provides); }));
    append(lines, blueprint_.omissions);
    for (const std::string& name : secrets_)
      lines.push_back(text("# Build it with: --secret id={0},env={0}", name));
    append(lines, notes_);
    append(lines, body_);
    return lines;
  }

 private:
  const CompilerPackage* compiler_on(const std::string& system) const {
    return first_where(kb_.compiler_packages.whole(), [&](const CompilerPackage& row) {
      return blueprint_.gcc && row.distro == system && row.gcc.agrees_with(*blueprint_.gcc);
    });
  }

  // A secret mount is visible to one RUN only, and stays out of the image.
  std::string mounts_for(const Strings& variables) {
    std::string mounts;
    for (const std::string& name : variables) {
      add_once(secrets_, name);
      mounts += text("--mount=type=secret,id={0},env={0},required=true ", name);
    }
    return mounts;
  }

  // NVIDIA's images refuse to start on most drivers that do not fully support their CUDA.
  bool starts(const BaseImage& image) const {
    return !blueprint_.driver_cuda || !blueprint_.driver_cuda->surely_before(image.cuda);
  }

  // The wanted toolkit's image or, if it would not start, the newest suitable one that would.
  const BaseImage* base_image() const {
    const auto images = kb_.base_images.whole();
    const BaseImage* wanted = first_where(images, [&](const BaseImage& row) {
      return blueprint_.cuda && row.cuda.agrees_with(blueprint_.cuda->first(2));
    });
    const auto serves = [&](const BaseImage& row) {
      return starts(row) && contains(blueprint_.older_toolkits, row.cuda.first(2));
    };
    const BaseImage* best = best_of(images, serves, &BaseImage::cuda);
    return (wanted && starts(*wanted)) || !best ? wanted : best;
  }

  void choose_base() {
    const BaseImage* image = base_image();
    // Prefer a distro that has the compiler, then the machine's own, then the newest Ubuntu.
    const auto score = [&](const std::string& system) {
      return std::tuple(compiler_on(system) != nullptr,
                        system == script_.setup.snapshot.host.distro, system);
    };
    for (const std::string& system : image ? image->systems : Strings()) {
      if (system.starts_with("ubuntu") && (system_.empty() || score(system) > score(system_)))
        system_ = system;
    }
    if (!system_.empty()) {
      if (image->note) body_.push_back(comment(*image->note));
      if (!image->cuda.agrees_with(blueprint_.cuda->first(2)))
        body_.push_back(comment(text("The image of CUDA {} would not start on this driver.",
                                     blueprint_.cuda->first(2))));
      body_.push_back(text("FROM nvidia/cuda:{}-devel-{}", image->cuda, system_));
      if (!starts(*image)) {
        append(body_, {"# The driver runs this CUDA by minor-version compatibility, which the "
                       "image's check ignores.",
                       "ENV NVIDIA_DISABLE_REQUIRE=1"});
        if (any(*script_.setup.stack.gpus,
                [](const Gpu& gpu) { return gpu.product_class != "datacenter"; }))
          append(
              body_,
              {"# These libraries are for data-centre GPUs, and fail on any other with error 804.",
               "RUN rm -rf /usr/local/cuda/compat/"});
      }
      given_.push_back(Provides::cuda);
      return;
    }
    if (blueprint_.cuda)
      body_.push_back(
          not_done(text("Install CUDA {}, of which NVIDIA is not known to publish an image.",
                        blueprint_.cuda->first(2))));
    body_.push_back(blueprint_.python ? text("FROM python:{}", *blueprint_.python)
                                      : "FROM ubuntu:22.04");
  }

  void apt_install(const Strings& packages) {
    body_.push_back(
        text("RUN apt-get update && apt-get install --yes --no-install-recommends {} && rm -rf "
             "/var/lib/apt/lists/*",
             shell_line(Command() + packages)));
  }

  void add_compiler() {
    const CompilerPackage* package = compiler_on(system_);
    if (!package) return;
    append(body_, {"", "# A compiler that this nvcc accepts."});
    apt_install(package->packages);
    body_.push_back(
        text("ENV CUDAHOSTCXX={0} NVCC_APPEND_FLAGS=\"-ccbin {0}\"", package->compiler));
    given_.push_back(Provides::compiler);
  }

  void add_cudnn(const CudnnBuild& build) {
    const std::string what = text("cuDNN {} for CUDA {}", build.version, build.built_for);
    if (!build.archive || build.archive->login ||
        script_.setup.stack.platform.ends_with("aarch64")) {
      body_.push_back(
          not_done(text("Install {}, which has no public address that is known.", what)));
      return;
    }
    append(body_, {"", comment(what + ".")});
    apt_install({"ca-certificates", "curl", "xz-utils"});
    const std::string& url = build.archive->url;
    const Word address = url.starts_with(kNvidiaDownloads)
                             ? script_.routes.downloads() + url.substr(kNvidiaDownloads.size())
                             : Word(url);
    const std::string mounts =
        mounts_for(address.part == Word::Part::mirror ? Strings{"CUDAVET_MIRROR"} : Strings());
    Strings commands{
        shell_line({"curl", "--fail", "--location", "--output", "/tmp/cudnn", address})};
    if (build.archive->sha256)
      commands.push_back(text("echo '{}  /tmp/cudnn' | sha256sum --check", *build.archive->sha256));
    append(commands, {"mkdir /opt/cudnn",
                      "tar -xf /tmp/cudnn -C /opt/cudnn --strip-components=1 --no-same-owner",
                      "rm /tmp/cudnn"});
    const char* libraries =
        build.archive->url.ends_with(".tgz") ? "/opt/cudnn/lib64" : "/opt/cudnn/lib";
    append(body_, {"RUN " + mounts + join(commands, " \\\n && "),
                   text("ENV CUDNN_ROOT=/opt/cudnn CPATH=/opt/cudnn/include "
                        "LIBRARY_PATH={0}${{LIBRARY_PATH:+:$LIBRARY_PATH}} "
                        "LD_LIBRARY_PATH={0}${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}",
                        libraries)});
    given_.push_back(Provides::cudnn);
  }

  void add_packages() {
    if (!system_.empty()) {
      append(body_,
             {"", comment(text("Python {}, whichever the base has.", *blueprint_.python)),
              "COPY --from=ghcr.io/astral-sh/uv:latest /uv /usr/local/bin/",
              text("RUN UV_PYTHON_INSTALL_DIR=/opt/python uv venv --seed --python {} /opt/venv",
                   *blueprint_.python),
              "ENV PATH=/opt/venv/bin:$PATH"});
    }
    append(body_, {"", "# The packages.", "ENV PIP_NO_CACHE_DIR=1"});
    std::string mounts;
    for (const Step& step : steps_in_new_python(script_.setup, *blueprint_.selection)) {
      if (!step.remark.empty()) body_.push_back(comment(step.remark));
      if (step.file) {
        Strings command{"sh", "-c", R"(printf '%s\n' "$@" >"$0")", step.file->path.before};
        append(command, step.file->lines);
        body_.push_back(run_line(command, ""));
        mounts += mounts_for(variables_in(step.file->lines));
        append(notes_, secret_notes(script_.setup, step.file->lines));
      }
      for (const Command& command : step.commands)
        body_.push_back(run_line(list_of(command, &Word::before), mounts));
      for (const Setting& setting : step.settings)
        body_.push_back(
            text("RUN {} | tr : '\\n' >/etc/ld.so.conf.d/nvidia-wheels.conf && ldconfig",
                 shell_line(setting.words)));
    }
    append(given_, {Provides::python, Provides::clearing, Provides::indexed_wheels,
                    Provides::wheels, Provides::built_wheels, Provides::library_path,
                    Provides::constraints, Provides::gpu_files});
  }

  const Script& script_;
  const KnowledgeBase& kb_;
  Blueprint blueprint_;
  std::string system_;  // the distro of NVIDIA's base image, if one is used
  std::vector<Provides> given_;
  Strings secrets_;  // the variables that the build is given
  Strings notes_;
  Strings body_;
};

}  // namespace

Strings dockerfile(const Script& script) { return ImageWriter(script).write(); }

}  // namespace cudavet
