// Steps that install toolkits, cuDNN and compilers. Each goes into its own folder under the user's
// home, unless system packages were requested.

#include "cli/output/script/recipe.h"
#include "cli/output/script/settings.h"
#include "resolver/knowledge/lookups.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

// Of the image's distros, the last release in the same family that is no newer than `own`, else the
// family's first. "rocky9.3" and "rockylinux9" are the same family.
std::string nearest_system(const Strings& systems, const std::string& own) {
  const auto split = [](const std::string& name) {
    const std::size_t digit = std::min(name.find_first_of("0123456789"), name.size());
    return std::pair(name.substr(0, digit), Version::parse(name.substr(digit)).value_or(Version()));
  };
  const auto [family, release] = split(own);
  const std::string* nearest = nullptr;
  for (const std::string& system : systems) {
    const auto [its_family, its_release] = split(system);
    if (its_family.starts_with(family) && (!nearest || its_release <= release)) nearest = &system;
  }
  return nearest ? *nearest : systems.front();
}

using Verb = Setting::Verb;

// Chooses how to install one component on this machine, and adds the steps.
class Acquisition {
 public:
  Acquisition(const Install& install, Recipe& recipe)
      : install_(install),
        recipe_(recipe),
        setup_(recipe.setup),
        is_toolkit_(install.component == Component::cuda),
        sources_(install_sources(setup_.kb, install.component, install.to, install.built_for)) {
    const Host& host = setup_.snapshot.host;
    const bool is_desktop_linux = host.os != Os::windows && !setup_.stack.embedded();
    const bool is_x86 = host.arch.empty() || host.arch == "x86_64";
    sources_.has_manifest = sources_.has_manifest && !setup_.stack.embedded() &&
                            (is_x86 || (is_desktop_linux && host.arch == "aarch64"));
    if (!is_desktop_linux || !is_x86) {
      sources_.conda = nullptr;
      sources_.file = nullptr;
    }
  }

  void add_library() {
    if ((is_toolkit_ && setup_.is_image() && from_base_image()) ||
        (wants_system() && from_repository()))
      return;
    const bool is_public = sources_.file && !sources_.file->login;
    const std::size_t first = recipe_.steps.size();
    if (sources_.conda && (recipe_.goes_via("conda") || (!sources_.has_manifest && !is_public))) {
      from_conda();
    } else if (sources_.has_manifest || is_public) {
      from_nvidia();
    } else {
      by_hand();
    }
    std::string& remark = recipe_.steps[first].remark;
    if (wants_system()) remark += " No system package of it is known for this distribution.";
    if (recipe_.goes_via("conda") && !sources_.conda)
      remark += " conda-forge is not known to have it.";
  }

  void add_compiler() {
    if (setup_.stack.uses_msvc) {
      recipe_.by_hand(
          text("In the Visual Studio Installer, add a toolset whose compiler is {} or "
               "older, beside the present one, and build with it.",
               install_.to));
      return;
    }
    const auto rows = setup_.kb.compiler_packages.whole();
    const CompilerPackage* package = first_where(rows, [&](const CompilerPackage& row) {
      return row.gcc.agrees_with(install_.to) &&
             setup_.kb.serves(row.distro, setup_.snapshot.host.distro);
    });
    Word compiler = prefix() + "/bin/g++";
    if (package && wants_system()) {
      add_packages(text("Install {} beside the system's compiler.", what()),
                   Command() + package->packages, recipe_);
      compiler = package->compiler;
    } else if (sources_.conda) {
      add_conda_step(what(), prefix(), sources_.conda->specs, recipe_);
    } else {
      recipe_.by_hand(
          text("Install {} beside the system's compiler, and pass its g++ to nvcc with -ccbin.",
               what()));
      return;
    }
    Word flag = compiler;
    flag.before = "-ccbin " + flag.before;
    recipe_.set(
        {{Verb::set, "CUDAHOSTCXX", {compiler}}, {Verb::add_flag, "NVCC_APPEND_FLAGS", {flag}}},
        "If an old nvcc ignores these, pass it -ccbin \"$CUDAHOSTCXX\".");
  }

 private:
  bool wants_system() const { return recipe_.goes_via("apt") || recipe_.goes_via("dnf"); }
  Version built_for() const { return install_.built_for.value_or(Version()); }

  std::string what() const {
    if (install_.component == Component::compiler) return text("GCC {}", install_.to);
    return is_toolkit_ ? text("CUDA {}", install_.to.first(2))
                       : text("cuDNN {} for CUDA {}", install_.to, built_for());
  }

  Word prefix() const {
    if (install_.component == Component::compiler)
      return in_own_folder(text("gcc-{}", install_.to));
    return in_own_folder(is_toolkit_ ? text("cuda-{}", install_.to.first(2))
                                     : text("cudnn-{}-cuda{}", install_.to, built_for()));
  }

  void use(const Word& folder, const char* libraries) {
    const Variables& present = setup_.snapshot.variables;
    recipe_.set(is_toolkit_ ? toolkit_settings(folder, libraries, present)
                            : cudnn_settings(folder, libraries, present));
  }

  Command installer() const {
    Command command{"cudavet", "install", text("{}=={}", name(install_.component), install_.to),
                    "--prefix", prefix()};
    if (!is_toolkit_) append(command, {"--cuda", built_for().str()});
    if (recipe_.routes.mirror && !recipe_.routes.secret_mirror())
      append(command, {"--mirror", *recipe_.routes.mirror});
    return command;
  }

  void from_nvidia() {
    Command command = installer();
    if (!sources_.has_manifest) {
      append(command, {"--from", sources_.file->url});
      if (sources_.file->sha256) append(command, {"--sha256", *sources_.file->sha256});
    }
    const RunfileUsage* usage = first_where(setup_.kb.runfile_usage, [&](const RunfileUsage& row) {
      return is_toolkit_ && !sources_.has_manifest && row.cuda.contains(install_.to);
    });
    Step& step = recipe_.run(text("Install {} into a folder of its own{}.{}", what(),
                                  is_toolkit_ ? ", without a driver" : "",
                                  usage && usage->note ? " " + *usage->note : ""),
                             {command});
    step.makes = prefix();
    if (const auto secret = recipe_.routes.secret_mirror()) step.secrets = {*secret};
    use(prefix(), setup_.stack.os == Os::windows ? kWindowsLibraries : "/lib64");
  }

  void from_conda() {
    // cuDNN's dependencies would bring a second cuBLAS, to shadow the toolkit's.
    Strings specs = is_toolkit_ ? Strings() : Strings{"--no-deps"};
    append(specs, sources_.conda->specs);
    const Word folder = prefix() + (sources_.has_manifest || sources_.file ? "-conda" : "");
    add_conda_step(what(), folder, specs, recipe_);
    use(folder, is_toolkit_ ? "/targets/x86_64-linux/lib" : "/lib");
  }

  bool from_repository() {
    const Repository* repository = nvidia_repository(setup_);
    const MaybeRange& carried = !repository   ? MaybeRange()
                                : is_toolkit_ ? repository->cuda
                                              : repository->cudnn;
    if (!carried || !carried->may_contain(install_.to)) return false;
    Strings packages{
        text("cuda-toolkit-{}-{}", install_.to.major_part(), install_.to.minor_part())};
    if (!is_toolkit_) {
      const RepositoryCudnn* row =
          first_where(setup_.kb.repository_cudnn.whole(), [&](const RepositoryCudnn& one) {
            return one.version == install_.to && one.built_for == built_for();
          });
      packages = !row ? Strings() : repository->manager == "apt" ? row->apt : row->dnf;
      // A distro's repository has no cuDNN for a CUDA that is older than the distro.
      if (packages.empty() || !repository->cuda || !repository->cuda->may_contain(built_for()))
        return false;
    }
    enrol(*repository, recipe_);
    add_packages(text("Install {}{}.", what(),
                      is_toolkit_ ? " beside any other toolkit, without a driver"
                                  : ". It replaces any package of the same major version"),
                 Command() + packages, recipe_);
    // NVIDIA's images mark their cuDNN package as held in apt.
    if (!is_toolkit_ && repository->manager == "apt") {
      Command& install = recipe_.steps.back().commands.back();
      install.insert(install.end() - std::ssize(packages), "--allow-change-held-packages");
    }
    if (is_toolkit_) use(text("/usr/local/cuda-{}", install_.to.first(2)), "/lib64");
    return true;
  }

  bool from_base_image() {
    const BaseImage* image = first_where(setup_.kb.base_images.whole(), [&](const BaseImage& row) {
      return row.cuda.agrees_with(install_.to.first(2));
    });
    if (!image || image->systems.empty()) return false;
    recipe_.by_hand(text("Build the image FROM nvidia/cuda:{}-devel-{}.", image->cuda,
                         nearest_system(image->systems, setup_.snapshot.host.distro)));
    return true;
  }

  void by_hand() {
    if (setup_.stack.embedded()) {
      recipe_.by_hand(text(
          "Install {} from JetPack's own packages, and put its folders first on the search paths.",
          what()));
      return;
    }
    if (setup_.stack.os == Os::windows) {
      recipe_.by_hand(text("Install {} from {}{}, and put its folders first on the search paths.",
                           what(), sources_.page, is_toolkit_ ? ", without its driver" : ""));
      return;
    }
    const std::string file = sources_.file ? name_of(sources_.file->url) : "FILE";
    recipe_.by_hand(text("Download {} from {} ({} NVIDIA login), and install it from there.",
                         sources_.file ? file
                                       : text("the {} of {}",
                                              is_toolkit_ ? "runfile" : "Linux archive", what()),
                         sources_.page, sources_.file ? "it needs a free" : "it may need a free"),
                    {installer() + Strings{"--from", file}, {"source", prefix() + "/activate.sh"}});
  }

  const Install& install_;
  Recipe& recipe_;
  const Setup& setup_;
  bool is_toolkit_;
  InstallSources sources_;
};

}  // namespace

void add_conda_step(const std::string& what, const Word& prefix, const Strings& specs,
                    Recipe& recipe) {
  const std::string& found = recipe.setup.snapshot.host.conda;
  const Command create{
      found.empty() ? "conda" : found, "create",    "--yes",      "--prefix", prefix,
      "--override-channels",           "--channel", "conda-forge"};
  recipe
      .run(text("Install {} from conda-forge{}.", what,
                found.empty() ? " (needs conda, mamba or micromamba)" : ""),
           {create + specs})
      .makes = prefix;
}

void add_compat_steps(const InstallCompat& install, Recipe& recipe) {
  const std::string what = text("the forward-compatibility libraries of CUDA {}", install.cuda);
  const std::string package = "cuda-compat-" + replace_all(install.cuda.str(), ".", "-");
  const Repository* repository = nvidia_repository(recipe.setup);
  const bool is_packaged =
      repository && repository->cuda && repository->cuda->may_contain(install.cuda);
  Word folder = text("/usr/local/cuda-{}/compat", install.cuda);
  if (install.conda && !(is_packaged && recipe.goes_via(repository->manager))) {
    const Word prefix = in_own_folder(text("compat-{}", install.cuda));
    add_conda_step(what, prefix, {*install.conda}, recipe);
    folder = prefix + "/cuda-compat";
  } else if (is_packaged) {
    enrol(*repository, recipe);
    add_packages(text("Install {}.", what), {package}, recipe);
  } else {
    recipe.by_hand(text("Install {}: the package {} of NVIDIA's repository.", what, package));
  }
  recipe.set({{Verb::prepend, "LD_LIBRARY_PATH", {folder}}});
}

void add_install_steps(const Install& install, Recipe& recipe) {
  const std::size_t first = recipe.steps.size();
  Acquisition acquisition(install, recipe);
  if (install.component == Component::compiler) {
    acquisition.add_compiler();
    recipe.mark(first, Step::Provides::compiler);
  } else {
    acquisition.add_library();
    recipe.mark(
        first, install.component == Component::cuda ? Step::Provides::cuda : Step::Provides::cudnn);
  }
}

}  // namespace cudavet
