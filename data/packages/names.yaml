# Other names of packages, and groups of packages that are treated alike. * stands for any text.

sources:
  - {id: names-own, title: "cudavet's own lists, from the metadata in data/releases and the reports that its tests hold"}

package_spellings:
  - {id: jaxlib, package: jaxlib, part_of: jax, source: [names-own]}
  - {id: triton, package: triton, source: [names-own]}
  - {id: numpy, package: numpy, source: [names-own]}
  - {id: paddlepaddle, package: paddlepaddle, source: [names-own]}
  - {id: paddle, package: paddlepaddle, source: [names-own]}
  - {id: tf, package: tensorflow, source: [names-own]}
  - {id: pytorch, package: torch, source: [names-own]}
  - {id: trt, package: tensorrt, source: [names-own]}
  - {id: ort, package: onnxruntime, source: [names-own]}
  - {id: onnx runtime, package: onnxruntime, source: [names-own]}
  - {id: flash-attention, package: flash-attn, source: [names-own]}
  - {id: flashattention, package: flash-attn, source: [names-own]}
  - {id: caffe2, note: "A part of PyTorch, and no release of Caffe.", source: [names-own]}

word_lists:
  # Requirements that differ between the CUDA variants of one release.
  - id: variant-parts
    words: ['nvidia-*', 'cuda-*', 'triton']
    source: [names-own]
  # Those of them that each variant takes in the same version.
  - id: parts-for-every-cuda
    words: ['triton']
    source: [names-own]
  # Distributions that hold a framework's code for one CUDA.
  - id: plugins
    words: ['jax-cuda*']
    source: [names-own]
  # Packages of any manager that may hold one of NVIDIA's libraries.
  - id: library-owners
    words: ['*cuda*', '*cudnn*', '*nvidia*', '*cublas*', '*cufft*', '*curand*', '*cusolver*', '*cusparse*', '*nccl*',
      '*tensorrt*', '*libnv*', '*torch*', '*ctranslate*']
    source: [names-own]
  # Those whose version is the toolkit's or the framework's, and not the library's.
  - id: bundles
    words: ['*toolkit*', '*torch*', 'cuda']
    source: [names-own]
  # Where wheels keep NVIDIA's libraries, from site-packages: on Linux,
  - id: wheel-library-folders
    words: ['nvidia/*/lib']
    source: [names-own]
  # and on Windows.
  - id: wheel-dll-folders
    words: ['nvidia/*/bin', 'nvidia/*/bin/*64', 'torch/lib']
    source: [names-own]
