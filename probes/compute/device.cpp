#include "probes/compute/device.h"

#include <chrono>
#include <map>
#include <optional>

#include "probes/compute/test_runner.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

using namespace nvidia;  // NOLINT(google-build-using-namespace)

Opened open_all(const Strings& files) {
  for (std::size_t i = 0;; ++i) {
    Opened library(files.at(i));
    if (!library) throw StepFailure(library.error());
    if (i + 1 == files.size()) return library;
  }
}

std::string describe_result(const Api& driver, Status status) {
  std::string said = text("CUresult {}", status);
  for (const auto call : {kGetErrorName, kGetErrorString}) {
    const char* words = nullptr;
    if (auto* function = driver.find(call); function && function(status, &words) == 0 && words)
      said += text(", {}", words);
  }
  return said;
}

// Call this before creating a context, while all used GPU memory belongs to other processes.
void say_sharing(const char* bus_id) {
  const Opened nvml(nvml_library_name());
  const auto ask = [&]<class Function>(Call<Function> call, auto... arguments) {
    return nvml.call<Function>(call.symbol, arguments...);
  };
  NvmlDevice handle = nullptr;
  if (!nvml.call<NvmlInit>("nvmlInit_v2") || !ask(kNvmlByBusId, bus_id, &handle)) return;
  NvmlMemory memory;
  std::array<std::uint64_t, 3> old{};
  if (ask(kNvmlMemory, handle, &memory) || ask(kNvmlOldMemory, handle, old.data())) {
    say("memory", text("{}", (memory.total + old[0]) >> 20U));
    say("held", text("{}", (memory.used + old[2]) >> 20U));
  }
  // The query fails on a GPU without MIG support.
  unsigned mode = 0;
  unsigned pending = 0;
  say("mig", ask(kNvmlMigMode, handle, &mode, &pending) && mode != 0 ? "1" : "0");
  unsigned count = 0;
  if (ask(kNvmlProcesses, handle, &count, nullptr) || count > 0)
    say("processes", text("{}", count));
}

bool attempt(const std::string& step, const std::function<void()>& work) {
  say("step", step);
  const Strings before = mapped_files();
  const auto start = std::chrono::steady_clock::now();
  bool has_passed = true;
  try {
    work();
  } catch (const std::exception& failure) {
    say("failure", failure.what());
    has_passed = false;
  }
  const auto taken = std::chrono::duration_cast<std::chrono::microseconds>(
      std::chrono::steady_clock::now() - start);
  for (const std::string& file : mapped_files()) {
    if (!contains(before, file)) say("opened", file);
  }
  say("microseconds", text("{}", taken.count()));
  return has_passed;
}

}  // namespace

Api::Api(const Strings& files, Describe describe)
    : library_(open_all(files)), describe_(std::move(describe)) {
  say("opened", library_.path());
}

void Api::check(const char* what, Status status) const {
  if (status != 0) throw StepFailure(text("{} failed: {}", what, describe_(*this, status)));
}

std::string Api::words_for(Describes call, Status status) const {
  const char* words = find(call) ? find(call)(status) : nullptr;
  return words ? words : text("status {}", status);
}

void Api::lack(const char* symbol) const {
  throw StepFailure(text("{}: undefined symbol: {}", library_.path(), symbol));
}

Device::Device(int number) : driver({driver_library_name()}, describe_result), ordinal(number) {
  driver(kInit, 0U);
  int count = 0;
  driver(kDeviceGetCount, &count);
  say("count", text("{}", count));
  if (count == 0) throw StepFailure("cuDeviceGetCount: no CUDA-capable device is detected");
  CuDevice device = 0;
  driver(kDeviceGet, &device, ordinal);

  const auto string_of = [&](const char* symbol) {
    std::array<char, 256> buffer{};
    driver.library().call<CuDeviceGetString>(symbol, buffer.data(),
                                             static_cast<int>(buffer.size()) - 1, device);
    return std::string(buffer.data());
  };
  const auto attribute = [&](const char* key, int which) {
    int value = 0;
    if (driver.library().call<CuDeviceGetAttribute>("cuDeviceGetAttribute", &value, which, device))
      say(key, text("{}", value));
    return value;
  };
  const std::string bus_id = string_of("cuDeviceGetPCIBusId");
  say("name", string_of("cuDeviceGetName"));
  say("bus", bus_id);
  capability = attribute("major", kComputeCapabilityMajor) * 10;
  capability += attribute("minor", kComputeCapabilityMinor);
  attribute("watchdog", kKernelExecTimeout);
  attribute("mode", kComputeMode);
  say_sharing(bus_id.c_str());

  // The libraries use the primary context, which drivers before CUDA 7 lack.
  Handle context = nullptr;
  if (driver.find(kPrimaryCtxRetain)) {
    driver(kPrimaryCtxRetain, &context, device);
  } else {
    driver(kCtxCreate, &context, 0U, device);
  }
  driver(kCtxSetCurrent, context);
}

Buffer::Buffer(const Device& device, std::size_t bytes) : driver_(device.driver), size_(bytes) {
  driver_(kMemAlloc, &address_, size_);
}

Buffer::~Buffer() {
  if (auto* release = driver_.find(kMemFree)) release(address_);
}

void fail_as_wrong(const char* what, std::size_t index) {
  say("wrong", "");
  throw StepFailure(text("{} differs from the CPU's, first at element {}", what, index));
}

void run_compute_steps(const Strings& arguments) {
  const std::map<std::string, void (*)(const Device&, const Strings&)> tests{
      {"copies", test_copies}, {"ptx", test_ptx},       {"runtime", test_runtime},
      {"nvrtc", test_nvrtc},   {"cublas", test_cublas}, {"cudnn", test_cudnn}};
  std::optional<Device> device;
  if (!attempt("driver", [&] { device.emplace(std::stoi(arguments.at(0))); }) || !device) return;
  const Device& ready = *device;
  for (auto word = arguments.begin() + 1; word != arguments.end();) {
    const std::string& step = *word++;
    Strings files;
    for (; word != arguments.end() && word->starts_with('+'); ++word)
      files.push_back(word->substr(1));
    if (!attempt(step, [&] { tests.at(step)(ready, files); })) return;
  }
}

}  // namespace cudavet
