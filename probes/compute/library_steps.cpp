// Test steps that check cuBLAS and cuDNN results against the CPU.

#include <cmath>

#include "probes/compute/device.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

using namespace nvidia;  // NOLINT(google-build-using-namespace)
using Floats = std::vector<float>;

constexpr float kOne = 1;
constexpr float kZero = 0;

// Small whole numbers, whose sums are exact even where the GPU rounds its inputs.
Floats sample(int count, unsigned seed) {
  Floats values(static_cast<std::size_t>(count));
  for (float& value : values) {
    seed = seed * 1103515245U + 12345U;
    value = static_cast<float>(seed >> 16U & 7U) - 3;
  }
  return values;
}

float at(const Floats& values, int index) { return values[static_cast<std::size_t>(index)]; }

// Allows a tolerance, because FFT convolution is not exact.
void compare(const char* what, const Floats& found, const Floats& expected) {
  constexpr float kTolerance = 0.25F;
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (!(std::abs(found[i] - expected[i]) <= kTolerance)) fail_as_wrong(what, i);
  }
}

constexpr int kImages = 2;
constexpr int kChannels = 8;  // in and out
constexpr int kSide = 16;
constexpr int kWindow = 3;
constexpr int kElements = kImages * kChannels * kSide * kSide;

// With one pixel of padding.
Floats convolve(const Floats& input, const Floats& filters) {
  Floats output;
  output.reserve(kElements);
  for (int index = 0; index < kElements; ++index) {
    const int plane = index / (kSide * kSide);
    float sum = 0;
    for (int tap = 0; tap < kChannels * kWindow * kWindow; ++tap) {
      const int y = index / kSide % kSide + tap / kWindow % kWindow - 1;
      const int x = index % kSide + tap % kWindow - 1;
      const int source = plane - plane % kChannels + tap / (kWindow * kWindow);
      if (y >= 0 && y < kSide && x >= 0 && x < kSide)
        sum += at(input, (source * kSide + y) * kSide + x) *
               at(filters, plane % kChannels * kChannels * kWindow * kWindow + tap);
    }
    output.push_back(sum);
  }
  return output;
}

std::string describe_cudnn(const Api& cudnn, Status status) {
  std::array<char, 1024> reason{};
  if (auto* last_error = cudnn.find(kCudnnLastError)) last_error(reason.data(), reason.size() - 1);
  return std::string(
      trim(text("{} {}", cudnn.words_for(kCudnnErrorString, status), reason.data())));
}

void search_and_convolve(const Device& device, const Api& cudnn, Handle handle) {
  const auto made = [&](MakesHandle create) {
    Handle descriptor = nullptr;
    cudnn(create, &descriptor);
    return descriptor;
  };
  Handle tensor = made(kCreateTensor);
  Handle filter = made(kCreateFilter);
  Handle convolution = made(kCreateConvolution);
  cudnn(kSetTensor, tensor, kNchw, kFloat, kImages, kChannels, kSide, kSide);
  cudnn(kSetFilter, filter, kFloat, kNchw, kChannels, kChannels, kWindow, kWindow);
  cudnn(kSetConvolution, convolution, 1, 1, 1, 1, 1, 1, kCrossCorrelation, kFloat);

  const Floats input = sample(kElements, 1);
  const Floats filters = sample(kChannels * kChannels * kWindow * kWindow, 2);
  const Buffer x(device, input);
  const Buffer w(device, filters);
  const Buffer scratch(device, input);
  const Buffer workspace(device, std::size_t{32} << 20U);
  std::array<AlgorithmTrial, 16> trials{};
  int count = 0;
  cudnn(kFindAlgorithm, handle, tensor, x.floats(), filter, w.floats(), convolution, tensor,
        scratch.floats(), static_cast<int>(trials.size()), &count, trials.data(),
        workspace.floats(), workspace.size());
  if (count == 0)
    throw StepFailure("cuDNN failed to get convolution algorithm: the search found none");
  cudnn.check("every algorithm of the search", trials[0].status);

  const Buffer y(device, input);
  cudnn(kConvolutionForward, handle, &kOne, tensor, x.floats(), filter, w.floats(), convolution,
        trials[0].algorithm, workspace.floats(), workspace.size(), &kZero, tensor, y.floats());
  compare("the convolution", y.read<float>(), convolve(input, filters));
  say("detail", text("algorithm {}, the quickest of {} that work", trials[0].algorithm,
                     std::count_if(trials.begin(), trials.begin() + count,
                                   [](const AlgorithmTrial& one) { return one.status == 0; })));
}

}  // namespace

void test_cublas(const Device& device, const Strings& files) {
  const Api cublas(files, [](const Api& /*self*/, Status status) {
    const auto* known =
        first_where(kCublasStatuses, [&](const auto& one) { return one.first == status; });
    return known ? text("CUBLAS_STATUS_{}", known->second) : text("status {}", status);
  });
  if (auto* property = cublas.find(kCublasGetProperty)) {
    std::array<int, 3> parts{};
    for (std::size_t i = 0; i < parts.size(); ++i) property(kVersionProperties[i], &parts[i]);
    say("version", text("{}.{}.{}", parts[0], parts[1], parts[2]));
  }
  constexpr int kRows = 96;
  constexpr int kColumns = 80;
  constexpr int kDepth = 64;
  const Floats left = sample(kRows * kDepth, 1);
  const Floats right = sample(kDepth * kColumns, 2);
  Floats expected(std::size_t{kRows} * kColumns);
  const Buffer a(device, left);
  const Buffer b(device, right);
  const Buffer c(device, expected);
  Handle handle = nullptr;
  cublas(kCublasCreate, &handle);
  cublas(kSgemm, handle, 0, 0, kRows, kColumns, kDepth, &kOne, a.floats(), kRows, b.floats(),
         kDepth, &kZero, c.floats(), kRows);
  for (int index = 0; index < kRows * kColumns; ++index) {
    for (int k = 0; k < kDepth; ++k)
      expected[static_cast<std::size_t>(index)] +=
          at(left, k * kRows + index % kRows) * at(right, index / kRows * kDepth + k);
  }
  compare("the product", c.read<float>(), expected);
  cublas(kCublasDestroy, handle);
}

void test_cudnn(const Device& device, const Strings& files) {
  const Api cudnn(files, describe_cudnn);
  // The encoding changed in cuDNN 9, from major * 1000 to major * 10000.
  const std::size_t number = cudnn.find(kCudnnGetVersion) ? cudnn.attempt(kCudnnGetVersion) : 0;
  const std::size_t factor = number >= 90000 ? 10000 : 1000;
  if (number >= factor)
    say("version", text("{}.{}.{}", number / factor, number % factor / 100, number % 100));
  Handle handle = nullptr;
  cudnn(kCudnnCreate, &handle);
  const std::size_t major_part = number / factor;
  if (major_part >= 7 && major_part <= 9) return search_and_convolve(device, cudnn, handle);
  say("detail",
      "a handle was created; the convolution was skipped, since it is written for cuDNN 7 to 9");
}

}  // namespace cudavet
