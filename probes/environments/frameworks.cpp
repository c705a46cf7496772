
#include "probes/environments/environments.h"
#include "probes/host/system.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

// The quoted value in `key = '...'`, `key: Type = '...'` or `('key', '...')`.
std::string quoted_after(std::string_view content, const std::string& key) {
  for (std::size_t at = content.find(key); at != std::string::npos;
       at = content.find(key, at + 1)) {
    const bool starts_line = at == 0 || content[at - 1] == '\n';
    const bool is_quoted = at > 0 && content[at - 1] == '\'';
    std::string_view rest = content.substr(at + key.size());
    rest = rest.substr(0, rest.find('\n'));
    if (starts_line && !rest.empty() && has(" :=", rest.substr(0, 1)) && has(rest, "=")) {
      rest = trim(rest.substr(rest.find('=') + 1));
    } else if (is_quoted && (rest.starts_with("', ") || rest.starts_with("': ")) &&
               rest.size() > 4 && is_digit(rest[4])) {
      rest.remove_prefix(3);
    } else {
      continue;
    }
    if (rest.empty() || !has("'\"", rest.substr(0, 1))) return {};
    return std::string(rest.substr(1, rest.find(rest.front(), 1) - 1));
  }
  return {};
}

// On Windows, replaces the row's fields with those of its `windows` layout.
FrameworkRow for_this_system(const ProbeContext& context, FrameworkRow row) {
  if (!context.loader.windows) return row;
  const WindowsLayout layout = row.windows.value_or(WindowsLayout());
  if (layout.build_file) row.build_file = layout.build_file;
  if (layout.cuda_after) row.cuda_after = layout.cuda_after;
  if (!layout.gpu_files.empty()) row.gpu_files = layout.gpu_files;
  row.steps = layout.steps;
  row.rescue.clear();
  row.kernel_files = layout.kernel_files;
  return row;
}

// TensorFlow for Windows says 64_112 for CUDA 11.2, and 64_8 for cuDNN 8.
std::string without_bits(std::string value, bool has_minor) {
  if (!value.starts_with("64_")) return value;
  if (has_minor && value.size() > 4) value.insert(value.size() - 1, ".");
  return value.substr(3);
}

class FrameworkReader {
 public:
  FrameworkReader(const ProbeContext& context, const Environment& environment,
                  const FrameworkRow& row, const Distribution& distribution)
      : context_(context),
        environment_(environment),
        row_(for_this_system(context, row)),
        distribution_(distribution) {}

  Framework read() {
    framework_ = {.id = row_.id,
                  .title = row_.title,
                  .distribution = distribution_.name,
                  .version = distribution_.version};
    framework_.cuda = context_.kb.cuda_in_name(distribution_.name);
    const bool has_build_file = read_build_file();
    framework_.gpu_build =
        any(row_.gpu_files, [&](const std::string& pattern) { return !find(pattern).empty(); }) ||
        (framework_.cuda && (row_.gpu_files.empty() || row_.version_after));
    // If none of the framework's files were found, the lack of CUDA files proves nothing.
    framework_.is_unread = !framework_.gpu_build && !has_build_file &&
                           !any(row_.compiled_files,
                                [&](const std::string& pattern) { return !find(pattern).empty(); });
    if (framework_.is_unread) return framework_;
    read_cudnn_requirement();
    if (row_.loader) loader_ = context_.disk.content(find(*row_.loader));
    // A CPU build's libraries matter only to the extensions that link them.
    if (!framework_.gpu_build && !row_.extensions_link) return framework_;
    if (context_.loader.windows) add_dll_directories();
    framework_.steps = steps_of(row_.steps);
    framework_.rescue = steps_of(row_.rescue);
    for (const std::string& pattern : row_.kernel_files) {
      if (const std::string path = find(pattern); !path.empty())
        framework_.kernel_files.push_back(path);
    }
    return framework_;
  }

 private:
  // {cuda} is the build's CUDA major. {folder:NAME} is a wheel's folder: NAME or the newer cu13.
  std::string find(const std::string& pattern) const {
    const Strings found = find_all(pattern);
    return found.empty() ? "" : found.front();
  }

  Strings find_all(std::string pattern) const {
    const std::string cuda = framework_.cuda ? framework_.cuda->first(1).str() : "*";
    pattern = replace_all(pattern, "{cuda}", cuda);
    Strings patterns{pattern};
    constexpr std::string_view kFolder = "{folder:";
    if (const std::size_t begin = pattern.find(kFolder), end = pattern.find('}');
        begin < end && end != std::string::npos) {
      const auto with = [&](const std::string& folder) {
        return pattern.substr(0, begin) + folder + pattern.substr(end + 1);
      };
      patterns = {with("cu" + cuda),
                  with(pattern.substr(begin + kFolder.size(), end - begin - kFolder.size()))};
    }
    for (const std::string& site : environment_.sites) {
      for (const std::string& one : patterns) {
        if (Strings found = context_.disk.glob(path_join(site, one)); !found.empty()) return found;
      }
    }
    return {};
  }

  // The toolkit that matches the build's CUDA if installed, else CUDA_PATH, else the one on PATH.
  std::string toolkit() const {
    const std::string release = replace_all(framework_.cuda.value_or(Version()).str(), ".", "_");
    std::string folder = context_.variable("CUDA_PATH_V" + release);
    if (folder.empty()) folder = context_.variable("CUDA_PATH");
    return folder.empty() ? parent_of(parent_of(find_program(context_, "nvcc"))) : folder;
  }

  void add_dll_directories() {
    Strings patterns = row_.windows.value_or(WindowsLayout()).dll_directories;
    if (is_conda()) patterns.insert(patterns.begin(), "{prefix}/Library/bin");
    const Variables starts{{"{prefix}", environment_.name},
                           {"{base}", parent_of(environment_.base_interpreter)},
                           {"{toolkit}", toolkit()}};
    for (const std::string& pattern : patterns) {
      const std::size_t slash = pattern.find('/');
      const auto start = value_of(starts, pattern.substr(0, slash));
      for (const std::string& folder :
           start ? context_.disk.glob(path_join(*start, pattern.substr(slash + 1)))
                 : find_all(pattern))
        add_once(framework_.dll_directories, folder);
    }
  }

  bool is_conda() const {
    return context_.disk.info(path_join(environment_.name, "conda-meta")).is_folder();
  }

  // Python 3.8+ does not search PATH for DLLs, but conda's builds before 3.10 may.
  DllOrder order_of(const StepRow& row) const {
    if (!context_.loader.windows) return DllOrder::standard;
    const Strings& names = dll_order_names();
    if (row.order) return static_cast<DllOrder>(index_of(names, *row.order));
    const MaybeVersion& python = environment_.python;
    return !python || python->surely_before(is_conda() ? Version{3, 10} : Version{3, 8})
               ? DllOrder::lenient
               : DllOrder::restricted;
  }

  // Returns whether the build file exists.
  bool read_build_file() {
    const std::string path = row_.build_file ? find(*row_.build_file) : "";
    if (path.empty()) return false;
    if (!path.ends_with(".py")) {
      const Image* image = context_.disk.image(path);
      if (image && row_.cuda_after)
        framework_.cuda = version_after(image->constants(), *row_.cuda_after);
      return true;
    }
    const std::string content = context_.disk.content(path);
    const auto value = [&](const MaybeText& key) { return key ? quoted_after(content, *key) : ""; };
    if (const std::string version = value(row_.version_after); !version.empty())
      framework_.version = version;
    if (const auto cuda = Version::parse_prefix(without_bits(value(row_.cuda_after), true)))
      framework_.cuda = cuda->first(2);
    framework_.least_cudnn = Version::parse_prefix(without_bits(value(row_.cudnn_after), false));
    return true;
  }

  // The lower bound on NVIDIA's cuDNN wheel is the cuDNN that the build was compiled with.
  void read_cudnn_requirement() {
    for (const Requirement& requirement : distribution_.requirements) {
      if (!requirement.name.starts_with("nvidia-cudnn")) continue;
      for (const std::string& clause : split(requirement.specifier.str(), ",")) {
        const bool is_lower_bound =
            clause.starts_with(">=") || clause.starts_with("==") || clause.starts_with("~=");
        if (const auto version =
                is_lower_bound ? Version::parse_prefix(clause.substr(2)) : std::nullopt) {
          framework_.least_cudnn = version->first(2);
        }
      }
    }
  }

  std::string soname_of(const std::string& library) const {
    const bool is_windows = context_.loader.windows.has_value();
    if (library == "libcuda") return context_.loader.driver_library();
    if (library == "cudnn") {
      if (!framework_.least_cudnn) return {};
      const Version series = framework_.least_cudnn->first(1);
      return is_windows ? text("cudnn64_{}.dll", series) : text("libcudnn.so.{}", series);
    }
    // If only the CUDA major is known, use the sonames of that major's last toolkit.
    std::string soname;
    for (const CudaSonames& row : context_.kb.cuda_sonames) {
      const std::string name = row.name_of(library, is_windows);
      if (framework_.cuda && row.cuda.agrees_with(*framework_.cuda) && !name.empty()) soname = name;
    }
    return soname;
  }

  std::vector<LoadStep> steps_of(const std::vector<StepRow>& rows) const {
    std::vector<LoadStep> steps;
    for (const StepRow& row : rows) {
      if (row.if_text && !has(loader_, *row.if_text)) continue;
      for (const std::string& pattern : row.files) {
        Strings paths = find_all(pattern);
        if (!context_.loader.windows && paths.size() > 1) paths.resize(1);
        for (const std::string& path : paths)
          steps.push_back({path, "", row.optional, order_of(row)});
      }
      const std::string opener = row.by ? find(*row.by) : "";
      for (const std::string& library : row.libraries) {
        const std::string soname = soname_of(library);
        if (!soname.empty() && !opener.empty())
          steps.push_back({soname, opener, row.optional, order_of(row)});
      }
    }
    return steps;
  }

  const ProbeContext& context_;
  const Environment& environment_;
  const FrameworkRow row_;
  const Distribution& distribution_;
  Framework framework_;
  std::string loader_;
};

}  // namespace

void read_frameworks(const ProbeContext& context, Environment& environment) {
  for (const FrameworkRow& row : context.kb.frameworks) {
    for (const std::string& name : row.distributions) {
      const Distribution* distribution =
          find_by(environment.distributions, &Distribution::name, name);
      if (!distribution) continue;
      environment.frameworks.push_back(
          FrameworkReader(context, environment, row, *distribution).read());
      break;
    }
  }
}

}  // namespace cudavet
