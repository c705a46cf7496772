#include "cli/output/html/blame.h"

#include <array>

#include "resolver/util/json.h"

namespace cudavet {
namespace {

using Layer = StackLayer;

struct Clue {
  Layer layer;
  const char* beginnings;
};

// A kind may name several layers. The first of these wins.
constexpr std::array kKindClues{
    Clue{Layer::cudnn, "cudnn"},
    Clue{Layer::driver, "driver libcuda nvml"},
    Clue{Layer::cuda,
         "cuda cublas cufft curand cusolver cusparse libdevice nccl nvcc nvjitlink nvrtc nvvm ptx "
         "toolkit"},
    Clue{Layer::compiler, "clang gcc host msvc"},
    Clue{Layer::python, "python"},
    Clue{Layer::frameworks,
         "bitsandbytes build cupy extension flash framework jax libtorch numpy onnxruntime opencv "
         "package program target tensorflow tensorrt torch triton vllm xformers"},
    Clue{Layer::gpu, "gpu"}};

constexpr std::array kLibraryClues{
    Clue{Layer::cudnn, "libcudnn cudnn"}, Clue{Layer::driver, "libcuda. libnvidia- nvcuda."},
    Clue{Layer::cuda,
         "libcudart libcublas libcufft libcupti libcurand libcusolver libcusparse libnccl libnpp "
         "libnvjitlink libnvrtc cudart cublas cufft curand cusolver cusparse nvrtc"}};

template <class Clues>
Layer named_in(const Strings& names, const Clues& clues) {
  for (const Clue& clue : clues) {
    for (const std::string& beginning : words(clue.beginnings)) {
      if (any(names, [&](const std::string& name) { return name.starts_with(beginning); }))
        return clue.layer;
    }
  }
  return Layer::none;
}

Layer or_else(Layer layer, Layer otherwise) { return layer == Layer::none ? otherwise : layer; }

Layer library_in(const std::string& sentence) {
  return named_in(words(lower(sentence), " /\\'\"`("), kLibraryClues);
}

LayerBlame blame_of(const Json& finding) {
  const std::string code = text_at(finding, "code");
  const auto is = [&](std::string_view codes) { return contains(words(codes), code); };
  const Layer named = named_in(words(text_at(finding, "kind"), "-"), kKindClues);
  if (is("driver-missing driver-mismatch compat-unsupported fabric-manager"))
    return {Layer::driver};
  if (is("driver-too-old")) return {Layer::driver, or_else(named, Layer::cuda)};
  if (is("ptx-too-new")) return {Layer::driver, Layer::cuda};
  if (is("gpu-too-new")) return {or_else(named, Layer::cuda), Layer::gpu};
  if (is("gpu-too-old")) return {or_else(named, Layer::gpu), Layer::gpu};
  if (is("gpu-hidden watchdog-timeout")) return {Layer::gpu};
  if (is("cudnn-version-mismatch")) return {Layer::cudnn, named};
  if (is("cudnn-cuda-mismatch")) return {Layer::cudnn, Layer::cuda};
  if (is("toolkit-mismatch")) return {Layer::cuda, named};
  if (is("compiler-unsupported")) return {Layer::compiler, Layer::cuda};
  if (is("python-unsupported")) return {Layer::python, Layer::frameworks};
  if (is("cpu-build package-mismatch")) return {Layer::frameworks};
  if (is("search-path not-a-version-problem")) return {};
  // A kind such as "absent" does not say which library is meant.
  return {or_else(named, or_else(library_in(text_at(finding, "message")),
                                 library_in(text_at(finding, "evidence"))))};
}

}  // namespace

LayerBlame layer_blame(const Json& finding) {
  LayerBlame blame = blame_of(finding);
  if (blame.against == blame.layer) blame.against = Layer::none;
  return blame;
}

}  // namespace cudavet
