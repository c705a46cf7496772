#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "resolver/model/files.h"
#include "resolver/model/kernels.h"
#include "resolver/model/version.h"
#include "resolver/util/bytes.h"

namespace cudavet {

// The bytes of one program or library. A damaged file gives a fault, never an exception.
class Image {
 public:
  Image() = default;
  Image(const Image&) = delete;
  Image& operator=(const Image&) = delete;
  virtual ~Image() = default;

  const BinaryInfo& info() const { return info_; }
  std::string_view bytes() const { return bytes_; }
  virtual const SymbolTable& symbols() = 0;

  // Each is empty if the file has no such thing.
  virtual std::string_view constants() const = 0;
  virtual std::string_view kernel_section() const = 0;
  virtual std::string_view section(std::string_view name) const = 0;
  virtual std::string_view bytes_at(std::uint64_t address, std::uint64_t size) const = 0;
  // A string of a PE file's version resource, such as FileVersion.
  virtual std::string property(std::string_view /*key*/) const { return {}; }

  // Gives back the pages that were read. They come again when they are needed.
  virtual void release_pages() const {}

 protected:
  std::string_view bytes_;
  BinaryInfo info_;
};

// In this system's own format. `host_path` must be a regular file.
std::unique_ptr<Image> open_image(const std::string& host_path);

// Reads the headers in a section of fatbins; nothing is decompressed. Nothing at all if it holds a
// form that is damaged or not known, since that might be the one that runs.
// `after_a_stretch` is called for every few megabytes that are passed.
KernelSets read_fatbins(std::string_view section,
                        const std::function<void()>& after_a_stretch = {});

// For the cache: a line for each set.
std::string kernels_as_text(const KernelSets& sets);
KernelSets kernels_from_text(std::string_view content);

}  // namespace cudavet
