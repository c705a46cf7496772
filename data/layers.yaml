# The layer of the stack that a finding lies in, where its code does not say. The names are words of
# its kind, or the name of its file. A project's name also stands for the frameworks.

sources:
  - {id: layers-own, title: "cudavet's own kinds of finding, and the libraries in libraries.yaml"}

word_lists:
  - id: layer-cudnn
    words: ['cudnn*', 'libcudnn*']
    source: [layers-own]
  - id: layer-driver
    words: ['libcuda', 'driver*', 'libcuda.*', 'libnvidia-*', 'nvcuda.*', 'nvml*']
    source: [layers-own]
  - id: layer-cuda
    words: ['cuda*', 'cublas*', 'cufft*', 'curand*', 'cusolver*', 'cusparse*', 'libdevice*', 'nccl*', 'nvcc*',
      'nvjitlink*', 'nvrtc*', 'nvvm*', 'ptx*', 'toolkit*', 'libcu*', 'libnccl*', 'libnpp*', 'libnvjitlink*',
      'libnvrtc*']
    source: [layers-own]
  - id: layer-compiler
    words: ['clang', 'gcc', 'host', 'msvc']
    source: [layers-own]
  - id: layer-python
    words: ['python']
    source: [layers-own]
  - id: layer-frameworks
    words: ['build*', 'extension*', 'flash*', 'framework*', 'libtorch*', 'numpy*', 'opencv*', 'package*', 'program*',
      'target*', 'triton*']
    source: [layers-own]
  - id: layer-gpus
    words: ['gpu', 'gpus']
    source: [layers-own]
