#pragma once

#include <bit>
#include <functional>
#include <stdexcept>

#include "probes/child/opened.h"
#include "probes/compute/compute_api.h"

// Helpers for the test steps, which run in a child process.
namespace cudavet {

// The message is worded like a real program's error, so that the log signatures match it.
class StepFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A library whose every call must succeed.
class Api {
 public:
  using Describe = std::function<std::string(const Api&, nvidia::Status)>;

  // Opens `files` in order. The last one is the library to call.
  Api(const Strings& files, Describe describe);

  // Null if the library lacks the function.
  template <class Function>
  Function* find(nvidia::Call<Function> call) const {
    return library_.own<Function>(call.symbol);
  }

  template <class Function, class... Arguments>
  auto attempt(nvidia::Call<Function> call, Arguments... arguments) const {
    Function* function = find(call);
    if (!function) lack(call.symbol);
    return function(arguments...);
  }

  template <class Function, class... Arguments>
  void operator()(nvidia::Call<Function> call, Arguments... arguments) const {
    check(call.symbol, attempt(call, arguments...));
  }

  void check(const char* what, nvidia::Status status) const;
  std::string words_for(nvidia::Describes call, nvidia::Status status) const;
  const Opened& library() const { return library_; }

 private:
  [[noreturn]] void lack(const char* symbol) const;

  Opened library_;
  Describe describe_;
};

// A GPU with a current context. Adds the GPU count and this GPU's state to the answer.
class Device {
 public:
  explicit Device(int number);

  const Api driver;
  const int ordinal;
  int capability = 0;  // 90 for sm_90
};

// Memory on the GPU.
class Buffer {
 public:
  Buffer(const Device& device, std::size_t bytes);
  template <class T>
  Buffer(const Device& device, const std::vector<T>& content)
      : Buffer(device, content.size() * sizeof(T)) {
    driver_(nvidia::kMemcpyHtoD, address_, content.data(), size_);
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer();

  nvidia::DevicePointer address() const { return address_; }
  // The libraries take the driver's addresses as pointers.
  float* floats() const { return std::bit_cast<float*>(address_); }
  std::size_t size() const { return size_; }

  template <class T>
  std::vector<T> read() const {
    std::vector<T> content(size_ / sizeof(T));
    driver_(nvidia::kCtxSynchronize);
    driver_(nvidia::kMemcpyDtoH, content.data(), address_, size_);
    return content;
  }

 private:
  const Api& driver_;
  std::size_t size_;
  nvidia::DevicePointer address_ = 0;
};

[[noreturn]] void fail_as_wrong(const char* what, std::size_t index);

// Each throws StepFailure. `files` are opened in turn, and the last is the library that is tested.
// No kernel runs for more than a few microseconds, and no step holds more than 64 MiB of the GPU.
void test_copies(const Device& device, const Strings& files);
void test_ptx(const Device& device, const Strings& files);
void test_runtime(const Device& device, const Strings& files);
void test_nvrtc(const Device& device, const Strings& files);
void test_cublas(const Device& device, const Strings& files);
void test_cudnn(const Device& device, const Strings& files);

}  // namespace cudavet
