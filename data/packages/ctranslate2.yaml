# CTranslate2, and faster-whisper, which runs on it. From 2.0 the wheels load cuBLAS from the system.
# cuDNN serves only convolutions, which Whisper has; from 4.6.3 the wheels are built without it, though both projects' guides still name it.
# The libcudnn or cudnn64 file inside a wheel is only cuDNN's front library, so those wheels do not bring cuDNN.
# faster-whisper documents the pip route for Linux alone.

sources:
  - {id: ct2-wheels, title: "Fatbin headers and library names in the ctranslate2 wheels on PyPI", url: "https://pypi.org/project/ctranslate2/"}
  - {id: ct2-changelog, title: "CTranslate2's changelog", url: "https://github.com/OpenNMT/CTranslate2/blob/0d8bcd362ac75ef860ef161d6f0efad0ae439ff0/CHANGELOG.md"}
  - id: ct2-build-linux
    title: "CTranslate2's Linux wheel build script, read at each release's tag"
    url: "https://github.com/OpenNMT/CTranslate2/blob/0d8bcd362ac75ef860ef161d6f0efad0ae439ff0/python/tools/prepare_build_environment_linux.sh"
  - id: ct2-build-windows
    title: "CTranslate2's Windows wheel build script, read at each release's tag"
    url: "https://github.com/OpenNMT/CTranslate2/blob/0d8bcd362ac75ef860ef161d6f0efad0ae439ff0/python/tools/prepare_build_environment_windows.sh"
  - {id: ct2-install-2, title: "CTranslate2 2.24.0's installation guide", url: "https://github.com/OpenNMT/CTranslate2/blob/ecc8267e82fa43d7f6b1857678f63015c5632317/docs/installation.md"}
  - {id: ct2-install-3, title: "CTranslate2 3.24.0's installation guide", url: "https://github.com/OpenNMT/CTranslate2/blob/c95fd4e4f8c775e6a8248fea9f7ab313c170e8dd/docs/installation.md"}
  - {id: ct2-install-4, title: "CTranslate2 4.4.0's installation guide", url: "https://github.com/OpenNMT/CTranslate2/blob/8f4d134b5a71f452a5d0f86fd1fa134a355e2547/docs/installation.md"}
  - {id: ct2-whisper, title: "faster-whisper 1.2.1's README", url: "https://github.com/SYSTRAN/faster-whisper/blob/65882eee9f5cdbeeb2d877f1131d48cf241b327d/README.md"}
  - {id: ct2-whisper-cuda11, title: "faster-whisper 0.10.1's README, for CUDA 11", url: "https://github.com/SYSTRAN/faster-whisper/blob/2b1d8cc69ba5fd8c0b6bb356b31381ceac4c5aeb/README.md"}
  - {id: ct2-int8, title: "CTranslate2 report: the int8 compute types fail on RTX 50 GPUs", url: "https://github.com/OpenNMT/CTranslate2/issues/1865"}

projects:
  - {name: ctranslate2, title: "CTranslate2", homepage: "https://github.com/OpenNMT/CTranslate2", source: [ct2-wheels]}
  - {name: faster-whisper, title: "faster-whisper", runs_on: ctranslate2, brings_cpu: [onnxruntime], homepage: "https://github.com/SYSTRAN/faster-whisper", source: [ct2-whisper]}

builds:
  - package: ctranslate2
    versions: "==1.20.1"
    platforms: [linux-x86_64]
    variant: cuda10
    cuda: "10.1"
    accepts_cuda: "10.1"
    brings: [cuda]
    targets: "sm_30 sm_35 sm_50 sm_52 sm_60 sm_61 sm_70 sm_75 compute_75"
    source: [ct2-wheels, ct2-changelog]
  - package: ctranslate2
    versions: ">=2.17.0,<=2.24.0"
    platforms: [linux-x86_64]
    variant: cuda11
    cuda: "11.2"
    accepts_cuda: ">=11.2,<12"
    supply: {requires: ["nvidia-cublas-cu11"], library_path: true}
    targets: "sm_35 sm_50 sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    source: [ct2-wheels, ct2-changelog, ct2-build-linux, ct2-install-2, ct2-whisper-cuda11]
  - package: ctranslate2
    versions: ">=2.17.0,<=2.24.0"
    platforms: [windows-x86_64]
    variant: cuda11
    cuda: "11.2"
    accepts_cuda: ">=11.2,<12"
    targets: "sm_35 sm_50 sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    source: [ct2-wheels, ct2-changelog, ct2-build-windows, ct2-install-2]
  - package: ctranslate2
    versions: ">=3.0.0,<=3.24.0"
    platforms: [linux-x86_64]
    variant: cuda11
    cuda: "11.2"
    cudnn: "8.1.1"
    accepts_cuda: "11"
    accepts_cudnn: "8"
    supply: {requires: ["nvidia-cublas-cu11", "nvidia-cudnn-cu11>=8,<9"], library_path: true}
    targets: "sm_35 sm_50 sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    source: [ct2-wheels, ct2-changelog, ct2-build-linux, ct2-install-3, ct2-whisper-cuda11]
  - package: ctranslate2
    versions: ">=3.0.0,<=3.5.1"
    platforms: [windows-x86_64]
    variant: cuda11
    cuda: "11.2"
    accepts_cuda: "11"
    targets: "sm_35 sm_50 sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    advice: "Whisper models need cuDNN to run on the GPU, and the Windows wheels are built with it only from 3.6.0."
    source: [ct2-wheels, ct2-changelog, ct2-build-windows, ct2-install-3]
  - package: ctranslate2
    versions: ">=3.6.0,<=3.24.0"
    platforms: [windows-x86_64]
    variant: cuda11
    cuda: "11.2"
    cudnn: "8.1.1"
    accepts_cuda: "11"
    accepts_cudnn: "8"
    targets: "sm_35 sm_50 sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    source: [ct2-wheels, ct2-changelog, ct2-build-windows, ct2-install-3]
  - package: ctranslate2
    versions: ">=4.0.0,<=4.4.0"
    platforms: [linux-x86_64]
    variant: cuda12
    cuda: "12.2"
    cudnn: "8.9.7"
    accepts_cuda: "12"
    accepts_cudnn: "8"
    supply: {requires: ["nvidia-cublas-cu12", "nvidia-cudnn-cu12>=8,<9"], library_path: true}
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    advice: "On RTX 50 GPUs the int8 compute types fail: choose float16."
    source: [ct2-wheels, ct2-changelog, ct2-build-linux, ct2-install-4, ct2-whisper, ct2-int8]
  - package: ctranslate2
    versions: ">=4.0.0,<=4.4.0"
    platforms: [windows-x86_64]
    variant: cuda12
    cuda: "12.2"
    cudnn: "8.8.0"
    accepts_cuda: "12"
    accepts_cudnn: "8"
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    advice: "On RTX 50 GPUs the int8 compute types fail: choose float16."
    source: [ct2-wheels, ct2-changelog, ct2-build-windows, ct2-install-4, ct2-int8]
  - package: ctranslate2
    versions: ">=4.5.0,<=4.6.0"
    platforms: [linux-x86_64]
    variant: cuda12
    cuda: "12.2"
    cudnn: "9.1.0"
    accepts_cuda: "12"
    accepts_cudnn: "9"
    supply: {requires: ["nvidia-cublas-cu12", "nvidia-cudnn-cu12>=9,<10"], library_path: true}
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    advice: "On RTX 50 GPUs the int8 compute types fail: choose float16."
    source: [ct2-wheels, ct2-changelog, ct2-build-linux, ct2-install-4, ct2-whisper, ct2-int8]
  - package: ctranslate2
    versions: ">=4.5.0,<=4.6.0"
    platforms: [windows-x86_64]
    variant: cuda12
    cuda: "12.2"
    cudnn: "9.1.0"
    accepts_cuda: "12"
    accepts_cudnn: "9"
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    advice: "On RTX 50 GPUs the int8 compute types fail: choose float16."
    source: [ct2-wheels, ct2-changelog, ct2-build-windows, ct2-install-4, ct2-int8]
  - package: ctranslate2
    versions: "==4.6.1"
    platforms: [linux-x86_64]
    variant: cuda12
    cuda: "12.4"
    cudnn: "9.1.0"
    accepts_cuda: "12"
    accepts_cudnn: "9"
    supply: {requires: ["nvidia-cublas-cu12", "nvidia-cudnn-cu12>=9,<10"], library_path: true}
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    advice: "On RTX 50 GPUs the int8 compute types fail: choose float16."
    source: [ct2-wheels, ct2-changelog, ct2-build-linux, ct2-install-4, ct2-whisper, ct2-int8]
  - package: ctranslate2
    versions: "==4.6.1"
    platforms: [windows-x86_64]
    variant: cuda12
    cuda: "12.4"
    cudnn: "9.1.0"
    accepts_cuda: "12"
    accepts_cudnn: "9"
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    advice: "On RTX 50 GPUs the int8 compute types fail: choose float16."
    source: [ct2-wheels, ct2-changelog, ct2-build-windows, ct2-install-4, ct2-int8]
  - package: ctranslate2
    versions: "==4.6.2"
    platforms: [linux-x86_64]
    variant: cuda12
    cuda: "12.4"
    cudnn: "9.1.0"
    accepts_cuda: "12"
    accepts_cudnn: "9"
    supply: {requires: ["nvidia-cublas-cu12", "nvidia-cudnn-cu12>=9,<10"], library_path: true}
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    source: [ct2-wheels, ct2-changelog, ct2-build-linux, ct2-install-4, ct2-whisper]
  - package: ctranslate2
    versions: "==4.6.2"
    platforms: [windows-x86_64]
    variant: cuda12
    cuda: "12.4"
    cudnn: "9.1.0"
    accepts_cuda: "12"
    accepts_cudnn: "9"
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    source: [ct2-wheels, ct2-changelog, ct2-build-windows, ct2-install-4]
  - package: ctranslate2
    versions: ">=4.6.3,<=4.8.1"
    platforms: [linux-x86_64]
    variant: cuda12
    cuda: "12.8"
    accepts_cuda: "12"
    supply: {requires: ["nvidia-cublas-cu12"], library_path: true}
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    source: [ct2-wheels, ct2-changelog, ct2-build-linux, ct2-install-4, ct2-whisper]
  - package: ctranslate2
    versions: ">=4.6.3,<=4.8.1"
    platforms: [windows-x86_64]
    variant: cuda12
    cuda: "12.8"
    accepts_cuda: "12"
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    source: [ct2-wheels, ct2-changelog, ct2-build-windows, ct2-install-4]
  - package: ctranslate2
    versions: ">=4.8.2,<=4.8.5"
    platforms: [linux-x86_64]
    variant: cuda12
    cuda: "12"
    accepts_cuda: "12"
    supply: {requires: ["nvidia-cublas-cu12"], library_path: true}
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    source: [ct2-wheels, ct2-changelog, ct2-install-4, ct2-whisper]
  - package: ctranslate2
    versions: ">=4.8.2,<=4.8.5"
    platforms: [windows-x86_64]
    variant: cuda12
    cuda: "12"
    accepts_cuda: "12"
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_86"
    source: [ct2-wheels, ct2-changelog, ct2-install-4]
  - package: ctranslate2
    versions: ">=4.9.1,<=4.9.4"
    platforms: [linux-x86_64]
    variant: cuda12
    cuda: "12"
    accepts_cuda: "12"
    supply: {requires: ["nvidia-cublas-cu12"], library_path: true}
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 sm_100 sm_120 compute_86"
    source: [ct2-wheels, ct2-changelog, ct2-install-4, ct2-whisper]
  - package: ctranslate2
    versions: ">=4.9.1,<=4.9.4"
    platforms: [windows-x86_64]
    variant: cuda12
    cuda: "12"
    accepts_cuda: "12"
    targets: "sm_53 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 sm_100 sm_120 compute_86"
    source: [ct2-wheels, ct2-changelog, ct2-install-4]
  - package: ctranslate2
    versions: ">=2.17.0,<=4.9.4"
    platforms: [linux-aarch64]
    variant: cpu
    cpu_only: true
    advice: "The aarch64 wheels have no CUDA: build CTranslate2 from source with -DWITH_CUDA=ON."
    source: [ct2-wheels, ct2-build-linux, ct2-install-4]
