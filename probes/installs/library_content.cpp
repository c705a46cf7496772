#include "probes/installs/library_facts.h"
#include "resolver/util/format.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

bool imports(const SymbolTable& symbols, std::initializer_list<std::string_view> names) {
  return any(symbols.imports, [&](const Symbol& symbol) { return contains(names, symbol.name); });
}

// A stub exports a full API but imports nothing that opens or allocates. A stub with few exports
// looks like a small real library, so it is recognised by its "stubs" folder.
bool is_stub(const SymbolTable& symbols, const Library& library) {
  constexpr std::size_t kWholeInterface = 100;
  if (!symbols.known || library.is_part ||
      imports(symbols, {"dlopen", "ioctl", "malloc", "calloc", "_Znwm"})) {
    return false;
  }
  return symbols.size >= kWholeInterface || name_of(parent_of(library.path)) == "stubs";
}

MaybeVersion version_constant(const LibraryKind& kind, Image& image) {
  std::string_view bytes;
  for (const std::string& name : kind.version_constants) {
    if (const auto address = image.symbols().find({.name = name}))
      bytes = image.bytes_at(*address, 4);
  }
  if (bytes.size() != 4 || bytes[2] == 0 || bytes[3] != 0) return std::nullopt;
  const auto part = [&](std::size_t at) {
    return std::uint32_t{static_cast<unsigned char>(bytes[at])};
  };
  return Version{part(2), part(1), part(0)};
}

// The note holds {"format":1,"CUDA version":"13.0","driver":[535,550,...],"device":[...]}.
void read_compatibility_note(std::string_view note, Library& library) {
  library.built_for_cuda = version_after(note, R"("CUDA version":")");
  constexpr std::string_view kDrivers = R"("driver":[)";
  const std::size_t begin = note.find(kDrivers);
  if (begin == std::string::npos) return;
  note.remove_prefix(begin + kDrivers.size());
  for (const std::string& branch : words(note.substr(0, note.find(']')), ", ")) {
    if (const auto version = Version::parse(branch)) library.kernel_branches.push_back(*version);
  }
}

}  // namespace

void read_content(const LibraryKind& kind, Image& image, Library& library) {
  const SymbolTable& symbols = image.symbols();
  library.calls_dlopen = imports(
      symbols, {"dlopen", "LoadLibraryA", "LoadLibraryW", "LoadLibraryExA", "LoadLibraryExW"});
  const bool is_dll = library.soname.ends_with(".dll");
  if (!is_dll && is_stub(symbols, library)) {
    library.role = LibraryRole::stub;
    library.claims.clear();
    return;
  }
  MaybeVersion version = version_constant(kind, image);
  // The search reads tens of megabytes, so skip it if the file name gives the version.
  if (!is_dll && kind.version_marker && !any_with(library.claims, &VersionClaim::from, "name")) {
    const std::string_view constants = image.constants();
    version = version_after(constants.empty() ? image.bytes() : constants, *kind.version_marker);
    image.release_pages();
  }
  if (is_dll && !version) version = version_in_resource(kind, image);
  if (version) library.claims.insert(library.claims.begin(), {*version, "content"});
  if (kind.of_driver)
    read_compatibility_note(image.section(".note.cuda.fwd_compatibility"), library);
}

std::string stem_of_dll(const KnowledgeBase& kb, std::string_view file_name) {
  std::string name = lower(file_name);
  if (!name.ends_with(".dll")) return {};
  name.resize(name.size() - 4);
  name.resize(name.find_last_not_of("0123456789_") + 1);
  for (const LibraryKind& kind : kb.libraries) {
    if (kind.dll ? name == *kind.dll : "lib" + name == lower(kind.stem)) return kind.stem;
  }
  return any(kb.cudnn_series,
             [&](const CudnnSeries& series) { return contains(series.parts, "lib" + name); })
             ? "lib" + name
             : "";
}

// Only for cuDNN and cudart: other DLL names hold either their own version or the toolkit's.
MaybeVersion version_in_dll_name(const KnowledgeBase& kb, const std::string& component,
                                 const std::string& soname) {
  if (component == "cudnn") return version_after(soname, "64_");
  MaybeVersion version;
  for (const CudaSonames& row : kb.cuda_sonames) {
    if (component == "cudart" && row.name_of(component, true) == soname)
      version = version ? row.cuda.first(1) : row.cuda;
  }
  return version;
}

// Most say "NVIDIA CUDA Runtime, Version 12.1.105", and have a FileVersion such as 6.14.11.12010.
MaybeVersion version_in_resource(const LibraryKind& kind, const Image& image) {
  const std::string numbers = image.property("FileVersion");
  if (kind.of_driver) return nvidia_driver_version(numbers);
  const bool is_cudnn = kind.id == "cudnn";
  const MaybeVersion version = is_cudnn
                                   ? Version::parse(numbers)
                                   : version_after(image.property("FileDescription"), "Version ");
  if (!version || version->size() < 2 || (is_cudnn && numbers.starts_with("6.14.")))
    return std::nullopt;
  return version->first(kind.id == "cudart" ? 2 : 3);
}

MaybeVersion nvidia_driver_version(std::string_view windows_version) {
  const MaybeVersion version = Version::parse(windows_version);
  if (!version || version->size() != 4 || version->part(2) % 10 == 0 || version->part(3) > 9999)
    return std::nullopt;
  return Version::parse(
      text("{}{:02}.{:02}", version->part(2) % 10, version->part(3) / 100, version->part(3) % 100));
}

}  // namespace cudavet
