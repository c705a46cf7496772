#pragma once

#include <string>

#include "resolver/util/strings.h"

// Helpers for code that runs in a probe's child process.
namespace cudavet {

// Adds a record to the answer.
void say(std::string_view key, std::string_view value);

// The files that the loader has mapped into this process.
Strings mapped_files();

// The names under which programs load the driver library and NVML.
std::string driver_library_name();
std::string nvml_library_name();

// A dynamically loaded library. Opening it adds a "path" or an "error" record to the answer.
class Opened {
 public:
  explicit Opened(const std::string& name);

  explicit operator bool() const { return handle_ != nullptr; }
  const std::string& path() const { return path_; }
  const std::string& error() const { return error_; }

  // Null if the symbol is missing or comes from a dependency, which would answer for another file.
  template <class Function>
  Function* own(const std::string& symbol) const {
    return reinterpret_cast<Function*>(handle_ ? address_of(symbol) : nullptr);
  }

  // Returns whether the function exists and succeeds.
  template <class Function, class... Arguments>
  bool call(const char* symbol, Arguments... arguments) const {
    Function* function = own<Function>(symbol);
    return function && function(arguments...) == 0;
  }

 private:
  void load(const std::string& name);
  void* address_of(const std::string& symbol) const;

  void* handle_ = nullptr;
  std::string path_;
  std::string error_;
};

// Exits without running exit handlers, since a library's handler could hang or crash.
[[noreturn]] void end_child();

}  // namespace cudavet
