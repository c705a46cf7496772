# PyTorch's builds on PyPI and download.pytorch.org: the CUDA builds by release, then those without CUDA.
# Targets differ by release, variant and OS. They are those of PyTorch's own kernels; libraries linked into the 1.x wheels hold more.
# RELEASE.md promises PTX in the CUDA 13 builds, but the wheels have none from 2.11. A cuDNN of "9" means that the minor is not known.
# `requires` holds the pins that a source shows, which are not always all of them. The Windows wheels bundle their libraries.
# With `index` and no `local`, the wheel has the same version as another build on PyPI, so only that index may be searched.

sources:
  - {id: pt-wheels, title: "version.py, metadata, fatbin headers and the cuDNN check (torch/backends/cudnn/__init__.py) in the torch wheels on PyPI", url: "https://pypi.org/project/torch/"}
  - {id: pt-index-2026-03, title: "File lists of download.pytorch.org in March 2026 (Sonatype's third-party copy)", url: "https://github.com/sonatype-nexus-community/pytorch-pypi/tree/6278fad05d58ac0dee233bf1691e66ccf3fb3e44/whl"}
  - {id: pt-index-2026-05, title: "File lists of download.pytorch.org in May 2026 (kaiko.ai's third-party copy)", url: "https://github.com/kaiko-ai/pytorch-pypi/tree/1237d38767b6e526813c5a804a4a3b1ad2ddb1f3/whl"}
  - id: pt-index-cu132
    title: "File lists of download.pytorch.org/whl/cu132 after the 2.15.0 release (a third-party copy)"
    url: "https://github.com/83hd4d/pytorch-pypi/tree/455893b3ff8c482440c9a1c03af25269ed691760/whl/cu132/simple"
  - id: pt-index-cu134
    title: "File lists of download.pytorch.org/whl/cu134 after the 2.15.0 release (a third-party copy)"
    url: "https://github.com/83hd4d/pytorch-pypi/tree/a690e97000069b32e9659295e99fb6629ff43bb5/whl/cu134/simple"
  - id: pt-release-md
    title: "The compatibility and architecture tables of PyTorch's RELEASE.md, 1.12 to 2.14 (read in a third-party copy; this pull request confirms the last row)"
    url: "https://github.com/pytorch/pytorch/pull/194367"
  - {id: pt-in-use, title: "Public install scripts and logs that fetch torch 2.12.1+cu129, 2.13.0+cu129, 2.14.1+cu126 and 2.15.0+cu132 and their torchvision (third-party files)"}
  - {id: pt-builder-1-0-0, title: "PyTorch's wheel build scripts on the day that 1.0.0 was released", url: "https://github.com/pytorch/builder/tree/ec927cc3ed4931603a4293669e9ea51977f75352"}
  - {id: pt-builder-1-0-1, title: "PyTorch's wheel build scripts on the day that 1.0.1 was released", url: "https://github.com/pytorch/builder/tree/a197250505c8711bccbcb3a10a0c32c002850b14"}
  - {id: pt-builder-1-1, title: "PyTorch's wheel build scripts on the day that 1.1 was released", url: "https://github.com/pytorch/builder/tree/b58e28350261714a5bf14aee5b9fe5ef267b999a"}
  - {id: pt-builder-1-2, title: "PyTorch's wheel build scripts on the day that 1.2 was released", url: "https://github.com/pytorch/builder/tree/08b8b23888878a5c249f82e0763b6d333903d5e9"}
  - {id: pt-builder-1-3-0, title: "PyTorch's wheel build scripts on the day that 1.3.0 was released", url: "https://github.com/pytorch/builder/tree/81306b42b5aa9d1ac73c3948cd96dff43776cb2d"}
  - {id: pt-builder-1-3-1, title: "PyTorch's wheel build scripts on the day that 1.3.1 was released", url: "https://github.com/pytorch/builder/tree/8f9e8248bbfd3a34c09f4d92f9126ef756f01c6c"}
  - {id: pt-builder-1-4, title: "PyTorch's wheel build scripts on the day that 1.4 was released", url: "https://github.com/pytorch/builder/tree/091796813dfd978e35ec34f96bebc0276b495c59"}
  - {id: pt-builder-1-5, title: "PyTorch's wheel build scripts on the day that 1.5 was released", url: "https://github.com/pytorch/builder/tree/30850f425c45cb3050570a77e9bfdd321b237083"}
  - {id: pt-builder-1-6, title: "PyTorch's wheel build scripts on the day that 1.6 was released", url: "https://github.com/pytorch/builder/tree/8d064bfcfe2e73d89a067dd5f9311828c1792f90"}
  - {id: pt-builder-1-7-0, title: "PyTorch's wheel build scripts on the day that 1.7.0 was released", url: "https://github.com/pytorch/builder/tree/c286aade3d1d8f9448d8d6a30d0da1eb1281f4fa"}
  - {id: pt-builder-1-7-1, title: "PyTorch's wheel build scripts on the day that 1.7.1 was released", url: "https://github.com/pytorch/builder/tree/24274a90b59258ec16c264615b30ae2f4597f49c"}
  - {id: pt-builder-1-8, title: "PyTorch's wheel build scripts on the day that 1.8 was released", url: "https://github.com/pytorch/builder/tree/d3bf8530f7712870626f8a3ce609a82cff356a97"}
  - {id: pt-builder-1-9, title: "PyTorch's wheel build scripts on the day that 1.9 was released", url: "https://github.com/pytorch/builder/tree/71a2b9aaf0b4d56a2b6048b92ba71858f3717dbb"}
  - {id: pt-builder-1-10, title: "PyTorch's wheel build scripts on the day that 1.10 was released", url: "https://github.com/pytorch/builder/tree/451d49c6288c90096047d1adfe6a086b75c15e34"}
  - {id: pt-builder-1-11, title: "PyTorch's wheel build scripts for 1.11", url: "https://github.com/pytorch/builder/tree/e77e5d077c1870283a7b391bf58e4857c58fb7f4"}
  - {id: pt-builder-1-12, title: "PyTorch's wheel build scripts for 1.12", url: "https://github.com/pytorch/builder/tree/049415d44cf345cc531962e15160d910b2f9d620"}
  - {id: pt-builder-1-13, title: "PyTorch's wheel build scripts for 1.13", url: "https://github.com/pytorch/builder/tree/d08f22640ad6f332026f26242d458b8d157187be"}
  - {id: pt-builder-2-0, title: "PyTorch's wheel build scripts for 2.0", url: "https://github.com/pytorch/builder/tree/9f0fad92f342b146272d0f99d3969c2c148e80ba"}
  - {id: pt-builder-2-1, title: "PyTorch's wheel build scripts for 2.1", url: "https://github.com/pytorch/builder/tree/55d40b1b06379fddd0ba14744dc3fdd768530da6"}
  - {id: pt-builder-2-2, title: "PyTorch's wheel build scripts for 2.2", url: "https://github.com/pytorch/builder/tree/af60d11447443059c6c6c7590241a446a33db0f9"}
  - {id: pt-builder-2-3, title: "PyTorch's wheel build scripts for 2.3", url: "https://github.com/pytorch/builder/tree/ba10bae9fe9b93365412297d40bc9a3a3eae6155"}
  - {id: pt-builder-2-4, title: "PyTorch's wheel build scripts for 2.4", url: "https://github.com/pytorch/builder/tree/4ce1afeb2262808c1e9707b93682ac66acf2db2a"}
  - {id: pt-builder-2-5, title: "PyTorch's wheel build scripts for 2.5", url: "https://github.com/pytorch/builder/tree/aec5fb5de2380a9084f4bb430eec4e576066a17c"}
  - {id: pt-infra-2-5, title: "PyTorch's build matrix and Windows build image for 2.5", url: "https://github.com/pytorch/test-infra/tree/b6da80aa3d44754d2751c489482ecb0a803c4a25"}
  - {id: pt-infra-2-7, title: "PyTorch's build matrix and Windows build image for 2.7", url: "https://github.com/pytorch/test-infra/tree/b4870dd25914dbc61267c945726717f74207c0ef"}
  - {id: pt-infra-2-8, title: "PyTorch's build matrix and Windows build image for 2.8", url: "https://github.com/pytorch/test-infra/tree/e521879ff780e43e34c73c67922b35a44b8db1d3"}
  - {id: pt-infra-2-9, title: "PyTorch's build matrix and Windows build image for 2.9", url: "https://github.com/pytorch/test-infra/tree/f3ee5ce046963b83b12b2e394f220b4a3a69409b"}
  - {id: pt-infra-2-10, title: "PyTorch's build matrix and Windows build image for 2.10", url: "https://github.com/pytorch/test-infra/tree/f8efba230a913340f882a883f58ac60bc13b6472"}
  - {id: pt-infra-2-11, title: "PyTorch's build matrix and Windows build image for 2.11", url: "https://github.com/pytorch/test-infra/tree/2121ac63e9cd7b82fec80a79fc24b6e3ddec2a86"}
  - {id: pt-infra-2-12, title: "PyTorch's build matrix and Windows build image for 2.12", url: "https://github.com/pytorch/test-infra/tree/a0027c564f070cccd8a71ac186473ca478ddb1f7"}
  - {id: pt-infra-2-13, title: "PyTorch's build matrix and Windows build image for 2.13", url: "https://github.com/pytorch/test-infra/tree/d499353b668b5d51090a41b8a91d4be39bc188ca"}
  - {id: pt-infra-2-14, title: "PyTorch's build matrix and Windows build image for 2.14", url: "https://github.com/pytorch/test-infra/tree/c840391a15b90d8bc60be5667e7612fbb90b6bfe"}
  - {id: pt-infra-cudnn-9-19, title: "PyTorch's move of its Windows CUDA 13 build image to cuDNN 9.19", url: "https://github.com/pytorch/test-infra/commit/0375e61c126f0ad16f9eb986a48389f629f4d10b"}
  - {id: pt-linux-2-8, title: "PyTorch's Linux build script around 2.8", url: "https://github.com/pytorch/pytorch/blob/00c7a380b8369d08e02dd400aa76dc6c0738b589/.ci/manywheel/build_cuda.sh"}
  - {id: pt-linux-2-10, title: "PyTorch's Linux build script around 2.10", url: "https://github.com/pytorch/pytorch/blob/d25559423feba1ad1e1afc9cb6bc20cf67c3b34c/.ci/manywheel/build_cuda.sh"}
  - {id: pt-linux-tags, title: "Architecture lists of PyTorch's .ci/manywheel/build_cuda.sh at the tags v2.6.0 to v2.11.0 (third-party excerpts)"}
  - {id: pt-linux-2-14, title: "PyTorch's Linux architecture table, which leaves PTX out of releases", url: "https://github.com/pytorch/pytorch/blob/01f1846e89c0db3c5452af2533bd46fa539c265a/.ci/wheel/linux/build_env_setup.py"}
  - {id: pt-arm-2-7, title: "PyTorch's .ci/aarch64_linux/aarch64_ci_build.sh from the time of its CUDA 12.6 and 12.8 Arm builds (a third-party copy)"}
  - id: pt-arm-2-9
    title: "PyTorch's Arm build script, with the lists of both 2.8 and 2.9 (in AMD's fork)"
    url: "https://github.com/ROCm/pytorch/blob/10b22ea5c6a60ffa85520eb2d293affc48cea8ee/.ci/aarch64_linux/aarch64_ci_build.sh"
  - {id: pt-arm-unset, title: "PyTorch's finding that its early Arm CUDA builds ignored their architecture list", url: "https://github.com/pytorch/pytorch/pull/140844"}
  - {id: pt-windows-cu118, title: "PyTorch's Windows build script for CUDA 11.8", url: "https://github.com/pytorch/pytorch/blob/0bfabb8829acbead3699dbac21372d3a52929a92/.ci/pytorch/windows/cuda118.bat"}
  - {id: pt-windows-cu126, title: "PyTorch's Windows build script for CUDA 12.6", url: "https://github.com/pytorch/pytorch/blob/14159896cdbe0901b88a74e0344490cf7788c645/.ci/pytorch/windows/cuda126.bat"}
  - {id: pt-windows-cu129, title: "PyTorch's Windows build script for CUDA 12.9", url: "https://github.com/pytorch/pytorch/blob/741c3226cadcd49d65b3cdb03f769065859794c9/.ci/pytorch/windows/cuda129.bat"}
  - {id: pt-windows-cu130, title: "PyTorch's Windows build script for CUDA 13.0", url: "https://github.com/pytorch/pytorch/blob/56d600d6ff5c0e214657275ce10e250c5c883dad/.ci/pytorch/windows/cuda130.bat"}
  - {id: pt-windows-table, title: "PyTorch's Windows architecture table for CUDA 12.6 to 13.2", url: "https://github.com/pytorch/pytorch/blob/1e148c9681b4c8ba4c32fdbad45c1ecfb7a90640/.ci/pytorch/windows/build_env_setup.py"}
  - {id: pt-windows-sm61, title: "PyTorch's removal of sm_61 from the Windows CUDA 12.8 build, after 2.8", url: "https://github.com/pytorch/pytorch/pull/164470"}
  - {id: pt-windows-sm70, title: "PyTorch's addition of sm_70 to the Windows CUDA 12.9 build for 2.8", url: "https://github.com/pytorch/pytorch/pull/158126"}
  - {id: pt-arch-2-11, title: "PyTorch's architecture tables for 2.9, 2.10 and 2.11", url: "https://github.com/pytorch/pytorch/pull/175253"}
  - {id: pt-arch-printed, title: "Architecture lists printed by 2.7.1 and 2.10 on Linux and Windows (a CorridorKey pull request)", url: "https://github.com/nikopueringer/CorridorKey/pull/141"}
  - {id: pt-arch-logs, title: "Architecture lists printed by 2.6.0+cu118 on Linux and by 2.6.0+cu124 and 2.7.1+cu118 on Windows (third-party logs)"}
  - {id: pt-pins-2-3, title: "PyTorch's .github/scripts/generate_binary_build_matrix.py around 2.3 (a third-party copy)"}
  - {id: pt-pins-2-6, title: "PyTorch's .github/scripts/generate_binary_build_matrix.py around 2.6 (a third-party copy)"}
  - {id: pt-pins-2-9, title: "PyTorch's .github/scripts/generate_binary_build_matrix.py around 2.9 (a third-party copy)"}
  - {id: pt-pins-2-7, title: "PyTorch's wheel requirements before 2.7", url: "https://github.com/pytorch/pytorch/blob/002cc8806c55f4416cab1b5f305737cec7765505/.github/scripts/generate_binary_build_matrix.py"}
  - {id: pt-pins-2-10, title: "PyTorch's wheel requirements shortly before and after 2.10, in its Linux workflow and its build matrix (third-party copies)"}
  - {id: pt-pins-2-11, title: "The requirements of torch 2.11.0+cu128, in a pip log and a rebuild script (third-party files)"}
  - {id: pt-pins-2-12, title: "PyTorch's wheel requirements for 2.12, in its Linux workflows and a rebuild script (third-party copies)"}
  - id: pt-pins-2-15
    title: "PyTorch's wheel requirements for CUDA 13.4, whose cuDNN and NCCL pins equal those of 2.15.0 on PyPI (in a third-party fork)"
    url: "https://github.com/BakeLab/pytorch/blob/0a8499c4346f43cce883e0b565b493b1bc2a87e7/.github/scripts/generate_binary_build_matrix.py"

projects:
  - {name: torch, title: "PyTorch", aliases: [pytorch], bundles_cuda: true, homepage: "https://pytorch.org/get-started/locally/", source: [pt-wheels]}

builds:
  - package: torch
    versions: ">=1.0.0,<=1.0.1"
    platforms: [linux-x86_64]
    variant: cu80
    index: "https://download.pytorch.org/whl/cu80"
    cuda: "8.0"
    cudnn: "7.1"
    accepts_cuda: "8.0"
    accepts_cudnn: ">=7.1,<8"
    brings: [cuda, cudnn]
    targets: "sm_35 sm_50 sm_60 sm_61 compute_50"
    source: [pt-index-2026-03, pt-builder-1-0-0, pt-wheels, pt-builder-1-0-1]
  - package: torch
    versions: ">=1.0.0,<=1.0.1"
    platforms: [windows-x86_64]
    variant: cu80
    index: "https://download.pytorch.org/whl/cu80"
    cuda: "8.0"
    accepts_cuda: "8.0"
    brings: [cuda]
    targets: "sm_35 sm_50 sm_60 sm_61 compute_50"
    python: ">=3.5,<=3.7"
    source: [pt-index-2026-03, pt-builder-1-0-0, pt-wheels, pt-builder-1-0-1]
  - package: torch
    versions: "==1.0.0"
    platforms: [linux-x86_64]
    variant: cu90
    cuda: "9.0"
    cudnn: "7.4.1"
    accepts_cuda: "9.0"
    accepts_cudnn: ">=7.4,<8"
    brings: [cuda, cudnn]
    targets: "sm_35 sm_50 sm_60 sm_70 compute_50"
    source: [pt-wheels, pt-builder-1-0-0]
  - package: torch
    versions: ">=1.0.0,<=1.1.0"
    platforms: [windows-x86_64]
    variant: cu90
    index: "https://download.pytorch.org/whl/cu90"
    cuda: "9.0"
    accepts_cuda: "9.0"
    brings: [cuda]
    targets: "sm_35 sm_50 sm_60 sm_70 compute_50"
    python: ">=3.5,<=3.7"
    source: [pt-index-2026-03, pt-builder-1-0-0, pt-wheels, pt-builder-1-0-1, pt-builder-1-1]
  - package: torch
    versions: "==1.0.0"
    platforms: [linux-x86_64]
    variant: cu100
    index: "https://download.pytorch.org/whl/cu100"
    cuda: "10.0"
    cudnn: "7.4.1"
    accepts_cuda: "10.0"
    accepts_cudnn: ">=7.4,<8"
    brings: [cuda, cudnn]
    targets: "sm_35 sm_50 sm_60 sm_61 sm_70 sm_75 compute_50"
    source: [pt-index-2026-03, pt-builder-1-0-0, pt-wheels]
  - package: torch
    versions: "==1.0.0"
    platforms: [windows-x86_64]
    variant: cu100
    index: "https://download.pytorch.org/whl/cu100"
    cuda: "10.0"
    accepts_cuda: "10.0"
    brings: [cuda]
    targets: "sm_35 sm_50 sm_60 sm_61 sm_70 compute_50"
    python: ">=3.5,<=3.7"
    source: [pt-index-2026-03, pt-builder-1-0-0, pt-wheels]
  - package: torch
    versions: "==1.0.1"
    platforms: [linux-x86_64]
    variant: cu90
    cuda: "9.0"
    cudnn: "7.4.2"
    accepts_cuda: "9.0"
    accepts_cudnn: ">=7.4,<8"
    brings: [cuda, cudnn]
    targets: "sm_35 sm_50 sm_60 sm_70 compute_50"
    source: [pt-wheels, pt-builder-1-0-1]
  - package: torch
    versions: "==1.0.1"
    platforms: [linux-x86_64]
    variant: cu100
    index: "https://download.pytorch.org/whl/cu100"
    cuda: "10.0"
    cudnn: "7.4.2"
    accepts_cuda: "10.0"
    accepts_cudnn: ">=7.4,<8"
    brings: [cuda, cudnn]
    targets: "sm_35 sm_50 sm_60 sm_61 sm_70 sm_75 compute_50"
    source: [pt-index-2026-03, pt-builder-1-0-1, pt-wheels]
  - package: torch
    versions: ">=1.0.1,<=1.2.0"
    platforms: [windows-x86_64]
    variant: cu100
    index: "https://download.pytorch.org/whl/cu100"
    cuda: "10.0"
    accepts_cuda: "10.0"
    brings: [cuda]
    targets: "sm_35 sm_50 sm_60 sm_61 sm_70 sm_75 compute_50"
    python: ">=3.5,<=3.7"
    source: [pt-index-2026-03, pt-builder-1-0-1, pt-wheels, pt-builder-1-1, pt-builder-1-2]
  - package: torch
    versions: "==1.1.0"
    platforms: [linux-x86_64]
    variant: cu90
    cuda: "9.0"
    cudnn: "7.5.1"
    accepts_cuda: "9.0"
    accepts_cudnn: ">=7.5,<8"
    brings: [cuda, cudnn]
    targets: "sm_35 sm_50 sm_60 sm_70 compute_50"
    source: [pt-wheels, pt-builder-1-1]
  - package: torch
    versions: "==1.1.0"
    platforms: [linux-x86_64]
    variant: cu100
    index: "https://download.pytorch.org/whl/cu100"
    cuda: "10.0"
    cudnn: "7.5.1"
    accepts_cuda: "10.0"
    accepts_cudnn: ">=7.5,<8"
    brings: [cuda, cudnn]
    targets: "sm_35 sm_50 sm_60 sm_61 sm_70 sm_75 compute_50"
    source: [pt-index-2026-03, pt-builder-1-1, pt-wheels]
  - package: torch
    versions: "==1.2.0"
    platforms: [linux-x86_64]
    variant: cu92
    local: cu92
    index: "https://download.pytorch.org/whl/cu92"
    cuda: "9.2"
    cudnn: "7.6.2"
    accepts_cuda: "9.2"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_35 sm_50 sm_60 sm_61 sm_70 compute_50"
    source: [pt-index-2026-03, pt-builder-1-2, pt-wheels]
  - package: torch
    versions: ">=1.2.0,<=1.3.1"
    platforms: [windows-x86_64]
    variant: cu92
    local: cu92
    index: "https://download.pytorch.org/whl/cu92"
    cuda: "9.2"
    accepts_cuda: "9.2"
    brings: [cuda]
    targets: "sm_35 sm_50 sm_60 sm_61 sm_70 compute_50"
    python: ">=3.5,<=3.7"
    source: [pt-index-2026-03, pt-builder-1-3-0, pt-wheels, pt-builder-1-3-1]
  - package: torch
    versions: "==1.2.0"
    platforms: [linux-x86_64]
    variant: cu100
    cuda: "10.0"
    cudnn: "7.6.2"
    accepts_cuda: "10.0"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_35 sm_50 sm_60 sm_61 sm_70 sm_75 compute_50"
    source: [pt-wheels, pt-builder-1-2]
  - package: torch
    versions: "==1.3.0"
    platforms: [linux-x86_64]
    variant: cu92
    local: cu92
    index: "https://download.pytorch.org/whl/cu92"
    cuda: "9.2"
    cudnn: "7.6.3"
    accepts_cuda: "9.2"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_35 sm_50 sm_60 sm_61 sm_70 compute_50"
    source: [pt-index-2026-03, pt-builder-1-3-0, pt-wheels]
  - package: torch
    versions: "==1.3.0"
    platforms: [linux-x86_64]
    variant: cu100
    local: cu100
    index: "https://download.pytorch.org/whl/cu100"
    cuda: "10.0"
    cudnn: "7.6.3"
    accepts_cuda: "10.0"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_35 sm_50 sm_60 sm_61 sm_70 sm_75 compute_50"
    source: [pt-index-2026-03, pt-builder-1-3-0, pt-wheels]
  - package: torch
    versions: "==1.3.0"
    platforms: [linux-x86_64]
    variant: cu101
    cuda: "10.1"
    cudnn: "7.6.3"
    accepts_cuda: "10.1"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_35 sm_50 sm_60 sm_61 sm_70 sm_75 compute_50"
    source: [pt-wheels, pt-builder-1-3-0]
  - package: torch
    versions: ">=1.3.0,<=1.3.1"
    platforms: [windows-x86_64]
    variant: cu101
    index: "https://download.pytorch.org/whl/cu101"
    cuda: "10.1"
    accepts_cuda: "10.1"
    brings: [cuda]
    targets: "sm_35 sm_50 sm_60 sm_61 sm_70 sm_75 compute_50"
    python: ">=3.5,<=3.7"
    source: [pt-index-2026-03, pt-builder-1-3-0, pt-wheels, pt-builder-1-3-1]
  - package: torch
    versions: ">=1.3.1,<=1.5.1"
    platforms: [linux-x86_64]
    variant: cu92
    local: cu92
    index: "https://download.pytorch.org/whl/cu92"
    cuda: "9.2"
    cudnn: "7.6.3"
    accepts_cuda: "9.2"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 compute_37"
    source: [pt-index-2026-03, pt-builder-1-3-1, pt-wheels, pt-builder-1-4, pt-builder-1-5]
  - package: torch
    versions: ">=1.3.1,<=1.4.0"
    platforms: [linux-x86_64]
    variant: cu100
    local: cu100
    index: "https://download.pytorch.org/whl/cu100"
    cuda: "10.0"
    cudnn: "7.6.3"
    accepts_cuda: "10.0"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37"
    source: [pt-index-2026-03, pt-builder-1-3-1, pt-wheels, pt-builder-1-4]
  - package: torch
    versions: ">=1.3.1,<=1.4.0"
    platforms: [linux-x86_64]
    variant: cu101
    cuda: "10.1"
    cudnn: "7.6.3"
    accepts_cuda: "10.1"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37"
    source: [pt-wheels, pt-builder-1-3-1, pt-builder-1-4]
  - package: torch
    versions: "==1.4.0"
    platforms: [windows-x86_64]
    variant: cu92
    local: cu92
    index: "https://download.pytorch.org/whl/cu92"
    cuda: "9.2"
    accepts_cuda: "9.2"
    brings: [cuda]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 compute_37"
    python: ">=3.5,<=3.8"
    source: [pt-index-2026-03, pt-builder-1-4, pt-wheels]
  - package: torch
    versions: "==1.4.0"
    platforms: [windows-x86_64]
    variant: cu101
    index: "https://download.pytorch.org/whl/cu101"
    cuda: "10.1"
    accepts_cuda: "10.1"
    brings: [cuda]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37"
    python: ">=3.5,<=3.8"
    source: [pt-index-2026-03, pt-builder-1-4, pt-wheels]
  - package: torch
    versions: ">=1.5.0,<=1.5.1"
    platforms: [windows-x86_64]
    variant: cu92
    local: cu92
    index: "https://download.pytorch.org/whl/cu92"
    cuda: "9.2"
    cudnn: "7.2.1"
    accepts_cuda: "9.2"
    accepts_cudnn: ">=7.2,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 compute_37"
    python: ">=3.5,<=3.8"
    source: [pt-index-2026-03, pt-builder-1-5, pt-wheels]
  - package: torch
    versions: ">=1.5.0,<=1.5.1"
    platforms: [linux-x86_64]
    variant: cu101
    local: cu101
    index: "https://download.pytorch.org/whl/cu101"
    cuda: "10.1"
    cudnn: "7.6.3"
    accepts_cuda: "10.1"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37"
    source: [pt-index-2026-03, pt-builder-1-5, pt-wheels]
  - package: torch
    versions: ">=1.5.0,<=1.5.1"
    platforms: [windows-x86_64]
    variant: cu101
    local: cu101
    index: "https://download.pytorch.org/whl/cu101"
    cuda: "10.1"
    cudnn: "7.6.4"
    accepts_cuda: "10.1"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37"
    python: ">=3.5,<=3.8"
    source: [pt-index-2026-03, pt-builder-1-5, pt-wheels]
  - package: torch
    versions: ">=1.5.0,<=1.5.1"
    platforms: [linux-x86_64]
    variant: cu102
    cuda: "10.2"
    cudnn: "7.6.5"
    accepts_cuda: "10.2"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37"
    source: [pt-wheels, pt-builder-1-5]
  - package: torch
    versions: ">=1.5.0,<=1.5.1"
    platforms: [windows-x86_64]
    variant: cu102
    index: "https://download.pytorch.org/whl/cu102"
    cuda: "10.2"
    cudnn: "7.6.5"
    accepts_cuda: "10.2"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37"
    python: ">=3.5,<=3.8"
    source: [pt-index-2026-03, pt-builder-1-5, pt-wheels]
  - package: torch
    versions: ">=1.6.0,<=1.7.1"
    platforms: [linux-x86_64]
    variant: cu92
    local: cu92
    index: "https://download.pytorch.org/whl/cu92"
    cuda: "9.2"
    cudnn: "7.6.3"
    accepts_cuda: "9.2"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70"
    source: [pt-index-2026-03, pt-builder-1-6, pt-wheels, pt-builder-1-7-0, pt-builder-1-7-1]
  - package: torch
    versions: "==1.6.0"
    platforms: [linux-x86_64]
    variant: cu101
    local: cu101
    index: "https://download.pytorch.org/whl/cu101"
    cuda: "10.1"
    cudnn: "7.6.3"
    accepts_cuda: "10.1"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70"
    source: [pt-index-2026-03, pt-builder-1-6, pt-wheels]
  - package: torch
    versions: "==1.6.0"
    platforms: [windows-x86_64]
    variant: cu101
    local: cu101
    index: "https://download.pytorch.org/whl/cu101"
    cuda: "10.1"
    cudnn: "7.6.4"
    accepts_cuda: "10.1"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37"
    python: ">=3.6,<=3.8"
    source: [pt-index-2026-03, pt-builder-1-6, pt-wheels]
  - package: torch
    versions: ">=1.6.0,<=1.7.1"
    platforms: [linux-x86_64]
    variant: cu102
    cuda: "10.2"
    cudnn: "7.6.5"
    accepts_cuda: "10.2"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75"
    source: [pt-wheels, pt-builder-1-6, pt-builder-1-7-0, pt-builder-1-7-1]
  - package: torch
    versions: "==1.6.0"
    platforms: [windows-x86_64]
    variant: cu102
    index: "https://download.pytorch.org/whl/cu102"
    cuda: "10.2"
    cudnn: "7.6.5"
    accepts_cuda: "10.2"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37"
    python: ">=3.6,<=3.8"
    source: [pt-index-2026-03, pt-builder-1-6, pt-wheels]
  - package: torch
    versions: ">=1.7.0,<=1.7.1"
    platforms: [linux-x86_64]
    variant: cu101
    local: cu101
    index: "https://download.pytorch.org/whl/cu101"
    cuda: "10.1"
    cudnn: "7.6.3"
    accepts_cuda: "10.1"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75"
    source: [pt-index-2026-03, pt-builder-1-7-0, pt-wheels, pt-builder-1-7-1]
  - package: torch
    versions: ">=1.7.0,<=1.8.1"
    platforms: [windows-x86_64]
    variant: cu101
    local: cu101
    index: "https://download.pytorch.org/whl/cu101"
    cuda: "10.1"
    cudnn: "7.6.4"
    accepts_cuda: "10.1"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37"
    source: [pt-index-2026-03, pt-builder-1-7-0, pt-wheels, pt-builder-1-7-1, pt-builder-1-8]
  - package: torch
    versions: ">=1.7.0,<=1.8.0"
    platforms: [windows-x86_64]
    variant: cu102
    index: "https://download.pytorch.org/whl/cu102"
    cuda: "10.2"
    cudnn: "7.6.5"
    accepts_cuda: "10.2"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37"
    source: [pt-index-2026-03, pt-builder-1-7-0, pt-wheels, pt-builder-1-7-1, pt-builder-1-8]
  - package: torch
    versions: "==1.7.0"
    platforms: [linux-x86_64]
    variant: cu110
    local: cu110
    index: "https://download.pytorch.org/whl/cu110"
    cuda: "11.0"
    cudnn: "8.0.4"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.0,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75 sm_80"
    source: [pt-index-2026-03, pt-builder-1-7-0, pt-wheels]
  - package: torch
    versions: ">=1.7.0,<=1.7.1"
    platforms: [windows-x86_64]
    variant: cu110
    local: cu110
    index: "https://download.pytorch.org/whl/cu110"
    cuda: "11.0"
    cudnn: "8.0.4"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.0,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 compute_37"
    source: [pt-index-2026-03, pt-builder-1-7-0, pt-wheels, pt-builder-1-7-1]
  - package: torch
    versions: "==1.7.1"
    platforms: [linux-x86_64]
    variant: cu110
    local: cu110
    index: "https://download.pytorch.org/whl/cu110"
    cuda: "11.0"
    cudnn: "8.0.5"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.0,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75 sm_80"
    source: [pt-index-2026-03, pt-builder-1-7-1, pt-wheels]
  - package: torch
    versions: ">=1.8.0,<=1.8.1"
    platforms: [linux-x86_64]
    variant: cu101
    local: cu101
    index: "https://download.pytorch.org/whl/cu101"
    cuda: "10.1"
    cudnn: "7.6.3"
    accepts_cuda: "10.1"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70"
    source: [pt-index-2026-03, pt-builder-1-8, pt-wheels]
  - package: torch
    versions: "==1.8.0"
    platforms: [linux-x86_64]
    variant: cu102
    cuda: "10.2"
    cudnn: "7.6.5"
    accepts_cuda: "10.2"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70"
    source: [pt-wheels, pt-builder-1-8]
  - package: torch
    versions: ">=1.8.0,<=1.10.2"
    platforms: [linux-x86_64]
    variant: cu111
    local: cu111
    index: "https://download.pytorch.org/whl/cu111"
    cuda: "11.1"
    cudnn: "8.0.5"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.0,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86"
    source: [pt-index-2026-03, pt-builder-1-8, pt-wheels, pt-builder-1-9, pt-builder-1-10]
  - package: torch
    versions: ">=1.8.0,<=1.10.2"
    platforms: [windows-x86_64]
    variant: cu111
    local: cu111
    index: "https://download.pytorch.org/whl/cu111"
    cuda: "11.1"
    cudnn: "8.0.5"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.0,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_37"
    source: [pt-index-2026-03, pt-builder-1-8, pt-wheels, pt-builder-1-9, pt-builder-1-10]
  - package: torch
    versions: ">=1.8.1,<=1.12.1"
    platforms: [linux-x86_64]
    variant: cu102
    local: cu102
    index: "https://download.pytorch.org/whl/cu102"
    on_pypi: true
    cuda: "10.2"
    cudnn: "7.6.5"
    accepts_cuda: "10.2"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70"
    source: [pt-wheels, pt-index-2026-03, pt-builder-1-8, pt-builder-1-9, pt-builder-1-10, pt-builder-1-11, pt-builder-1-12]
  - package: torch
    versions: ">=1.8.1,<=1.10.2"
    platforms: [windows-x86_64]
    variant: cu102
    local: cu102
    index: "https://download.pytorch.org/whl/cu102"
    cuda: "10.2"
    cudnn: "7.6.5"
    accepts_cuda: "10.2"
    accepts_cudnn: ">=7.6,<8"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 compute_37"
    source: [pt-index-2026-03, pt-builder-1-8, pt-wheels, pt-builder-1-9, pt-builder-1-10]
  - package: torch
    versions: ">=1.10.0,<=1.11.0"
    platforms: [linux-x86_64]
    variant: cu113
    local: cu113
    index: "https://download.pytorch.org/whl/cu113"
    cuda: "11.3"
    cudnn: "8.2.0"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.2,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86"
    source: [pt-index-2026-03, pt-builder-1-10, pt-wheels, pt-builder-1-11]
  - package: torch
    versions: ">=1.10.0,<=1.11.0"
    platforms: [windows-x86_64]
    variant: cu113
    local: cu113
    index: "https://download.pytorch.org/whl/cu113"
    cuda: "11.3"
    cudnn: "8.2.0"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.2,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_37"
    source: [pt-index-2026-03, pt-builder-1-10, pt-wheels, pt-builder-1-11]
  - package: torch
    versions: "==1.11.0"
    platforms: [linux-x86_64]
    variant: cu115
    local: cu115
    index: "https://download.pytorch.org/whl/cu115"
    cuda: "11.5"
    cudnn: "8.3.2"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.3,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86"
    source: [pt-index-2026-03, pt-builder-1-11, pt-wheels]
  - package: torch
    versions: "==1.11.0"
    platforms: [windows-x86_64]
    variant: cu115
    local: cu115
    index: "https://download.pytorch.org/whl/cu115"
    cuda: "11.5"
    cudnn: "8.3.2"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.3,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_37"
    source: [pt-index-2026-03, pt-builder-1-11, pt-wheels]
  - package: torch
    versions: ">=1.12.0,<=1.12.1"
    platforms: [linux-x86_64]
    variant: cu113
    local: cu113
    index: "https://download.pytorch.org/whl/cu113"
    cuda: "11.3"
    cudnn: "8.3.2"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.3,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86"
    source: [pt-index-2026-03, pt-builder-1-12, pt-wheels]
  - package: torch
    versions: ">=1.12.0,<=1.12.1"
    platforms: [windows-x86_64]
    variant: cu113
    local: cu113
    index: "https://download.pytorch.org/whl/cu113"
    cuda: "11.3"
    cudnn: "8.3.2"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.3,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_37"
    source: [pt-index-2026-03, pt-builder-1-12, pt-wheels]
  - package: torch
    versions: ">=1.12.0,<=1.13.1"
    platforms: [linux-x86_64]
    variant: cu116
    local: cu116
    index: "https://download.pytorch.org/whl/cu116"
    cuda: "11.6"
    cudnn: "8.3.2"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.3,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86"
    source: [pt-index-2026-03, pt-builder-1-12, pt-wheels, pt-builder-1-13]
  - package: torch
    versions: ">=1.12.0,<=1.13.1"
    platforms: [windows-x86_64]
    variant: cu116
    local: cu116
    index: "https://download.pytorch.org/whl/cu116"
    cuda: "11.6"
    cudnn: "8.3.2"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.3,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_37"
    source: [pt-index-2026-03, pt-builder-1-12, pt-wheels, pt-builder-1-13]
  - package: torch
    versions: ">=1.13.0,<=2.0.1"
    platforms: [linux-x86_64]
    variant: cu117
    local: cu117
    index: "https://download.pytorch.org/whl/cu117"
    on_pypi: true
    cuda: "11.7"
    cudnn: "8.5.0"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.5,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86"
    source: [pt-wheels, pt-index-2026-03, pt-builder-1-13]
  - package: torch
    versions: ">=1.13.0,<=2.0.1"
    platforms: [windows-x86_64]
    variant: cu117
    local: cu117
    index: "https://download.pytorch.org/whl/cu117"
    cuda: "11.7"
    cudnn: "8.5.0"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.5,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 compute_37"
    source: [pt-index-2026-03, pt-builder-1-13, pt-wheels, pt-builder-2-0]
  - package: torch
    versions: ">=2.0.0,<=2.2.2"
    platforms: [linux-x86_64]
    variant: cu118
    local: cu118
    index: "https://download.pytorch.org/whl/cu118"
    cuda: "11.8"
    cudnn: "8.7.0"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.7,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    source: [pt-index-2026-03, pt-builder-2-0, pt-wheels, pt-builder-2-1, pt-builder-2-2]
  - package: torch
    versions: ">=2.0.0,<=2.3.1"
    platforms: [windows-x86_64]
    variant: cu118
    local: cu118
    index: "https://download.pytorch.org/whl/cu118"
    cuda: "11.8"
    cudnn: "8.7.0"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.7,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 sm_90 compute_37"
    source: [pt-index-2026-03, pt-builder-2-0, pt-wheels, pt-builder-2-1, pt-builder-2-2, pt-builder-2-3]
  - package: torch
    versions: ">=2.1.0,<=2.3.1"
    platforms: [linux-x86_64]
    variant: cu121
    local: cu121
    index: "https://download.pytorch.org/whl/cu121"
    on_pypi: true
    cuda: "12.1"
    cudnn: "8.9.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=8.9,<9"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    source: [pt-wheels, pt-index-2026-03]
  - package: torch
    versions: ">=2.1.0,<=2.3.1"
    platforms: [windows-x86_64]
    variant: cu121
    local: cu121
    index: "https://download.pytorch.org/whl/cu121"
    cuda: "12.1"
    cudnn: "8.9.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=8.9,<9"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 sm_90"
    source: [pt-index-2026-03, pt-builder-2-1, pt-wheels, pt-builder-2-2, pt-builder-2-3]
  - package: torch
    versions: ">=2.3.0,<=2.3.1"
    platforms: [linux-x86_64]
    variant: cu118
    local: cu118
    index: "https://download.pytorch.org/whl/cu118"
    cuda: "11.8"
    cudnn: "8.7.0"
    accepts_cuda: "11"
    accepts_cudnn: ">=8.7,<9"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    requires: ["nvidia-cuda-nvrtc-cu11==11.8.89", "nvidia-cuda-runtime-cu11==11.8.89", "nvidia-cuda-cupti-cu11==11.8.87", "nvidia-cublas-cu11==11.11.3.6", "nvidia-cufft-cu11==10.9.0.58",
      "nvidia-curand-cu11==10.3.0.86", "nvidia-cusolver-cu11==11.4.1.48", "nvidia-cusparse-cu11==11.7.5.86", "nvidia-nvtx-cu11==11.8.86", "nvidia-cudnn-cu11==8.7.0.84",
      "nvidia-nccl-cu11==2.20.5"]
    source: [pt-index-2026-03, pt-builder-2-3, pt-wheels, pt-pins-2-3]
  - package: torch
    versions: ">=2.4.0,<=2.5.1"
    platforms: [linux-x86_64]
    variant: cu118
    local: cu118
    index: "https://download.pytorch.org/whl/cu118"
    cuda: "11.8"
    cudnn: "9.1.0"
    accepts_cuda: "11"
    accepts_cudnn: ">=9.1,<10"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    requires: ["nvidia-cuda-nvrtc-cu11==11.8.89", "nvidia-cuda-runtime-cu11==11.8.89", "nvidia-cuda-cupti-cu11==11.8.87", "nvidia-cublas-cu11==11.11.3.6", "nvidia-cufft-cu11==10.9.0.58",
      "nvidia-curand-cu11==10.3.0.86", "nvidia-cusolver-cu11==11.4.1.48", "nvidia-cusparse-cu11==11.7.5.86", "nvidia-nvtx-cu11==11.8.86", "nvidia-cudnn-cu11==9.1.0.70"]
    source: [pt-index-2026-03, pt-builder-2-4, pt-release-md, pt-wheels, pt-pins-2-3, pt-pins-2-6, pt-builder-2-5]
  - package: torch
    versions: ">=2.4.0,<=2.7.1"
    platforms: [windows-x86_64]
    variant: cu118
    local: cu118
    index: "https://download.pytorch.org/whl/cu118"
    cuda: "11.8"
    cudnn: "9.1.0"
    accepts_cuda: "11"
    accepts_cudnn: ">=9.1,<10"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 sm_90 compute_37"
    source: [pt-index-2026-03, pt-builder-2-4, pt-release-md, pt-wheels, pt-builder-2-5, pt-windows-cu118, pt-arch-logs]
  - package: torch
    versions: ">=2.4.0,<=2.4.1"
    platforms: [linux-x86_64]
    variant: cu121
    local: cu121
    index: "https://download.pytorch.org/whl/cu121"
    on_pypi: true
    cuda: "12.1"
    cudnn: "9.1.0"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.1,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    source: [pt-wheels, pt-index-2026-03]
  - package: torch
    versions: ">=2.4.0,<=2.5.1"
    platforms: [windows-x86_64]
    variant: cu121
    local: cu121
    index: "https://download.pytorch.org/whl/cu121"
    cuda: "12.1"
    cudnn: "9.1.0"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.1,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 sm_90"
    source: [pt-index-2026-03, pt-builder-2-4, pt-release-md, pt-wheels, pt-builder-2-5]
  - package: torch
    versions: ">=2.4.0,<=2.4.1"
    platforms: [linux-x86_64]
    variant: cu124
    local: cu124
    index: "https://download.pytorch.org/whl/cu124"
    cuda: "12.4"
    cudnn: "9.1.0"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.1,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    requires: ["nvidia-cudnn-cu12==9.1.0.70"]
    source: [pt-index-2026-03, pt-builder-2-4, pt-release-md, pt-wheels]
  - package: torch
    versions: ">=2.4.0,<=2.5.1"
    platforms: [linux-aarch64]
    variant: cu124
    index: "https://download.pytorch.org/whl/cu124"
    cuda: "12.4"
    cudnn: "9.1.0"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.1,<10"
    brings: [cuda, cudnn]
    targets: "sm_90"
    note: "The build ignored its list, so the wheel may hold more than the sm_90 that was asked for."
    source: [pt-index-2026-03, pt-builder-2-4, pt-arm-unset, pt-release-md, pt-wheels, pt-builder-2-5]
  - package: torch
    versions: ">=2.4.0,<=2.6.0"
    platforms: [windows-x86_64]
    variant: cu124
    local: cu124
    index: "https://download.pytorch.org/whl/cu124"
    cuda: "12.4"
    cudnn: "9.1.0"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.1,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 sm_90"
    source: [pt-index-2026-03, pt-builder-2-4, pt-release-md, pt-wheels, pt-builder-2-5, pt-arch-logs]
  - package: torch
    versions: ">=2.5.0,<=2.5.1"
    platforms: [linux-x86_64]
    variant: cu121
    local: cu121
    index: "https://download.pytorch.org/whl/cu121"
    cuda: "12.1"
    cudnn: "9.1.0"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.1,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    requires: ["nvidia-cuda-nvrtc-cu12==12.1.105", "nvidia-cuda-runtime-cu12==12.1.105", "nvidia-cuda-cupti-cu12==12.1.105", "nvidia-cublas-cu12==12.1.3.1", "nvidia-cufft-cu12==11.0.2.54",
      "nvidia-curand-cu12==10.3.2.106", "nvidia-cusolver-cu12==11.4.5.107", "nvidia-cusparse-cu12==12.1.0.106", "nvidia-nvtx-cu12==12.1.105", "nvidia-cudnn-cu12==9.1.0.70",
      "nvidia-nccl-cu12==2.21.5"]
    source: [pt-index-2026-03, pt-builder-2-5, pt-release-md, pt-wheels, pt-infra-2-5]
  - package: torch
    versions: ">=2.5.0,<=2.6.0"
    platforms: [linux-x86_64]
    variant: cu124
    local: cu124
    index: "https://download.pytorch.org/whl/cu124"
    on_pypi: true
    cuda: "12.4"
    cudnn: "9.1.0"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.1,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    source: [pt-wheels, pt-index-2026-03]
  - package: torch
    versions: "==2.6.0"
    platforms: [linux-x86_64]
    variant: cu118
    local: cu118
    index: "https://download.pytorch.org/whl/cu118"
    cuda: "11.8"
    cudnn: "9.1.0"
    accepts_cuda: "11"
    accepts_cudnn: ">=9.1,<10"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    requires: ["nvidia-cuda-nvrtc-cu11==11.8.89", "nvidia-cuda-runtime-cu11==11.8.89", "nvidia-cuda-cupti-cu11==11.8.87", "nvidia-cublas-cu11==11.11.3.6", "nvidia-cufft-cu11==10.9.0.58",
      "nvidia-curand-cu11==10.3.0.86", "nvidia-cusolver-cu11==11.4.1.48", "nvidia-cusparse-cu11==11.7.5.86", "nvidia-nvtx-cu11==11.8.86", "nvidia-cudnn-cu11==9.1.0.70",
      "nvidia-nccl-cu11==2.21.5"]
    source: [pt-index-2026-03, pt-linux-tags, pt-arch-logs, pt-release-md, pt-wheels, pt-pins-2-6]
  - package: torch
    versions: "==2.6.0"
    platforms: [linux-x86_64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.5.1"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.5,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    requires: ["nvidia-cuda-nvrtc-cu12==12.6.77", "nvidia-cuda-runtime-cu12==12.6.77", "nvidia-cuda-cupti-cu12==12.6.80", "nvidia-cublas-cu12==12.6.4.1", "nvidia-cufft-cu12==11.3.0.4",
      "nvidia-curand-cu12==10.3.7.77", "nvidia-cusolver-cu12==11.7.1.2", "nvidia-cusparse-cu12==12.5.4.2", "nvidia-nvtx-cu12==12.6.77", "nvidia-nvjitlink-cu12==12.6.85",
      "nvidia-cudnn-cu12==9.5.1.17", "nvidia-nccl-cu12==2.21.5", "nvidia-cusparselt-cu12==0.6.3"]
    glibc: "2.28"
    source: [pt-index-2026-03, pt-linux-tags, pt-release-md, pt-wheels, pt-pins-2-6]
  - package: torch
    versions: "==2.6.0"
    platforms: [linux-aarch64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.5.1"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.5,<10"
    brings: [cuda, cudnn]
    targets: "sm_90"
    source: [pt-index-2026-03, pt-arm-2-7, pt-release-md, pt-wheels]
  - package: torch
    versions: "==2.6.0"
    platforms: [windows-x86_64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.5.1"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.5,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 sm_90"
    source: [pt-index-2026-03, pt-windows-cu126, pt-arch-printed, pt-release-md, pt-wheels]
  - package: torch
    versions: ">=2.7.0,<=2.7.1"
    platforms: [linux-x86_64]
    variant: cu118
    local: cu118
    index: "https://download.pytorch.org/whl/cu118"
    cuda: "11.8"
    cudnn: "9.1.0"
    accepts_cuda: "11"
    accepts_cudnn: ">=9.1,<10"
    brings: [cuda, cudnn]
    targets: "sm_37 sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    requires: ["nvidia-cuda-nvrtc-cu11==11.8.89", "nvidia-cuda-runtime-cu11==11.8.89", "nvidia-cuda-cupti-cu11==11.8.87", "nvidia-cublas-cu11==11.11.3.6", "nvidia-cufft-cu11==10.9.0.58",
      "nvidia-curand-cu11==10.3.0.86", "nvidia-cusolver-cu11==11.4.1.48", "nvidia-cusparse-cu11==11.7.5.86", "nvidia-nvtx-cu11==11.8.86", "nvidia-cudnn-cu11==9.1.0.70"]
    note: "The additions for CUDA 11.8, sm_37 and sm_90, are confirmed only up to 2.6."
    source: [pt-index-2026-03, pt-linux-tags, pt-arch-logs, pt-release-md, pt-wheels, pt-pins-2-6, pt-pins-2-7]
  - package: torch
    versions: ">=2.7.0,<=2.7.1"
    platforms: [linux-x86_64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    on_pypi: true
    cuda: "12.6"
    cudnn: "9.5.1"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.5,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    source: [pt-wheels, pt-index-2026-03]
  - package: torch
    versions: ">=2.7.0,<=2.7.1"
    platforms: [windows-x86_64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.7.1"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.7,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 sm_90"
    source: [pt-index-2026-03, pt-windows-cu126, pt-arch-printed, pt-infra-2-7, pt-wheels]
  - package: torch
    versions: ">=2.7.0,<=2.7.1"
    platforms: [linux-x86_64]
    variant: cu128
    local: cu128
    index: "https://download.pytorch.org/whl/cu128"
    cuda: "12.8"
    cudnn: "9.7.1"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.7,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120"
    requires: ["nvidia-cuda-nvrtc-cu12==12.8.61", "nvidia-cuda-runtime-cu12==12.8.57", "nvidia-cuda-cupti-cu12==12.8.57", "nvidia-cublas-cu12==12.8.3.14", "nvidia-cufft-cu12==11.3.3.41",
      "nvidia-curand-cu12==10.3.9.55", "nvidia-cusolver-cu12==11.7.2.55", "nvidia-cusparse-cu12==12.5.7.53", "nvidia-nvtx-cu12==12.8.55", "nvidia-nvjitlink-cu12==12.8.61",
      "nvidia-cudnn-cu12==9.7.1.26", "nvidia-nccl-cu12==2.26.2", "nvidia-cusparselt-cu12==0.6.3"]
    source: [pt-index-2026-03, pt-linux-tags, pt-arch-printed, pt-release-md, pt-wheels, pt-pins-2-7, pt-infra-2-7]
  - package: torch
    versions: ">=2.7.0,<=2.7.1"
    platforms: [linux-aarch64]
    variant: cu128
    local: cu128
    index: "https://download.pytorch.org/whl/cu128"
    cuda: "12.8"
    cudnn: "9"
    accepts_cuda: "12"
    accepts_cudnn: "9"
    brings: [cuda, cudnn]
    targets: "sm_90 sm_100 sm_120"
    source: [pt-index-2026-03, pt-arm-2-7, pt-infra-2-7, pt-wheels]
  - package: torch
    versions: ">=2.7.0,<=2.7.1"
    platforms: [windows-x86_64]
    variant: cu128
    local: cu128
    index: "https://download.pytorch.org/whl/cu128"
    cuda: "12.8"
    cudnn: "9.7.1"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.7,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-index-2026-03, pt-arch-printed, pt-release-md, pt-wheels]
  - package: torch
    versions: "==2.8.0"
    platforms: [linux-x86_64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    requires: ["nvidia-cuda-nvrtc-cu12==12.6.77", "nvidia-cuda-runtime-cu12==12.6.77", "nvidia-cuda-cupti-cu12==12.6.80", "nvidia-cublas-cu12==12.6.4.1", "nvidia-cufft-cu12==11.3.0.4",
      "nvidia-curand-cu12==10.3.7.77", "nvidia-cusolver-cu12==11.7.1.2", "nvidia-cusparse-cu12==12.5.4.2", "nvidia-nvtx-cu12==12.6.77", "nvidia-nvjitlink-cu12==12.6.85",
      "nvidia-cufile-cu12==1.11.1.6", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.27.3"]
    source: [pt-index-2026-03, pt-linux-2-8, pt-release-md, pt-wheels, pt-pins-2-9]
  - package: torch
    versions: ">=2.8.0,<=2.14.1"
    platforms: [windows-x86_64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_61 sm_70 sm_75 sm_80 sm_86 sm_90"
    source: [pt-index-2026-03, pt-windows-cu126, pt-arch-printed, pt-release-md, pt-wheels, pt-index-2026-05, pt-windows-table, pt-infra-2-12, pt-infra-2-13, pt-infra-2-14]
  - package: torch
    versions: ">=2.8.0,<=2.10.0"
    platforms: [linux-x86_64]
    variant: cu128
    local: cu128
    index: "https://download.pytorch.org/whl/cu128"
    on_pypi: true
    cuda: "12.8"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-wheels, pt-index-2026-03]
  - package: torch
    versions: "==2.8.0"
    platforms: [windows-x86_64]
    variant: cu128
    local: cu128
    index: "https://download.pytorch.org/whl/cu128"
    cuda: "12.8"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_61 sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    note: "Pascal support was announced as dropped, but sm_61 stayed in the Windows list until after 2.8."
    source: [pt-index-2026-03, pt-windows-sm61, pt-release-md, pt-wheels]
  - package: torch
    versions: "==2.8.0"
    platforms: [linux-x86_64]
    variant: cu129
    local: cu129
    index: "https://download.pytorch.org/whl/cu129"
    cuda: "12.9"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120"
    requires: ["nvidia-cuda-nvrtc-cu12==12.9.86", "nvidia-cuda-runtime-cu12==12.9.79", "nvidia-cuda-cupti-cu12==12.9.79", "nvidia-cublas-cu12==12.9.1.4", "nvidia-cufft-cu12==11.4.1.4",
      "nvidia-curand-cu12==10.3.10.19", "nvidia-cusolver-cu12==11.7.5.82", "nvidia-cusparse-cu12==12.5.10.65", "nvidia-nvtx-cu12==12.9.79", "nvidia-nvjitlink-cu12==12.9.86",
      "nvidia-cufile-cu12==1.14.1.1", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.27.3"]
    source: [pt-index-2026-03, pt-linux-2-8, pt-release-md, pt-wheels, pt-pins-2-10, pt-infra-2-8]
  - package: torch
    versions: ">=2.8.0,<=2.9.1"
    platforms: [linux-aarch64]
    variant: cu129
    local: cu129
    index: "https://download.pytorch.org/whl/cu129"
    cuda: "12.9"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_120"
    source: [pt-index-2026-03, pt-arm-2-9, pt-release-md, pt-wheels, pt-pins-2-10]
  - package: torch
    versions: ">=2.8.0,<=2.9.0"
    platforms: [windows-x86_64]
    variant: cu129
    local: cu129
    index: "https://download.pytorch.org/whl/cu129"
    cuda: "12.9"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-index-2026-03, pt-windows-cu129, pt-windows-sm70, pt-release-md, pt-wheels, pt-infra-2-9]
  - package: torch
    versions: ">=2.9.0,<=2.9.1"
    platforms: [linux-x86_64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    requires: ["nvidia-cuda-nvrtc-cu12==12.6.77", "nvidia-cuda-runtime-cu12==12.6.77", "nvidia-cuda-cupti-cu12==12.6.80", "nvidia-cublas-cu12==12.6.4.1", "nvidia-cufft-cu12==11.3.0.4",
      "nvidia-curand-cu12==10.3.7.77", "nvidia-cusolver-cu12==11.7.1.2", "nvidia-cusparse-cu12==12.5.4.2", "nvidia-nvtx-cu12==12.6.77", "nvidia-nvjitlink-cu12==12.6.85",
      "nvidia-cufile-cu12==1.11.1.6", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.27.5", "nvidia-cusparselt-cu12==0.7.1", "nvidia-nvshmem-cu12==3.3.20"]
    source: [pt-index-2026-03, pt-linux-tags, pt-linux-2-8, pt-release-md, pt-wheels, pt-pins-2-9]
  - package: torch
    versions: ">=2.9.0,<=2.9.1"
    platforms: [linux-aarch64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90"
    source: [pt-index-2026-03, pt-arm-2-9, pt-release-md, pt-wheels]
  - package: torch
    versions: ">=2.9.0,<=2.9.1"
    platforms: [linux-aarch64]
    variant: cu128
    local: cu128
    index: "https://download.pytorch.org/whl/cu128"
    cuda: "12.8"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_120"
    source: [pt-index-2026-03, pt-arm-2-9, pt-release-md, pt-wheels]
  - package: torch
    versions: ">=2.9.0,<=2.10.0"
    platforms: [windows-x86_64]
    variant: cu128
    local: cu128
    index: "https://download.pytorch.org/whl/cu128"
    cuda: "12.8"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-index-2026-03, pt-windows-sm61, pt-arch-printed, pt-release-md, pt-wheels]
  - package: torch
    versions: ">=2.9.0,<=2.9.1"
    platforms: [linux-x86_64]
    variant: cu129
    local: cu129
    index: "https://download.pytorch.org/whl/cu129"
    cuda: "12.9"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120"
    requires: ["nvidia-cuda-nvrtc-cu12==12.9.86", "nvidia-cuda-runtime-cu12==12.9.79", "nvidia-cuda-cupti-cu12==12.9.79", "nvidia-cublas-cu12==12.9.1.4", "nvidia-cufft-cu12==11.4.1.4",
      "nvidia-curand-cu12==10.3.10.19", "nvidia-cusolver-cu12==11.7.5.82", "nvidia-cusparse-cu12==12.5.10.65", "nvidia-nvtx-cu12==12.9.79", "nvidia-nvjitlink-cu12==12.9.86",
      "nvidia-cufile-cu12==1.14.1.1", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.27.5", "nvidia-cusparselt-cu12==0.7.1"]
    source: [pt-index-2026-03, pt-linux-tags, pt-pins-2-10, pt-wheels, pt-infra-2-9]
  - package: torch
    versions: ">=2.9.0,<=2.9.1"
    platforms: [linux-x86_64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    cuda: "13.0"
    cudnn: "9.13.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.13,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120"
    requires: ["nvidia-cuda-nvrtc==13.0.48", "nvidia-cuda-runtime==13.0.48", "nvidia-cuda-cupti==13.0.48", "nvidia-cublas==13.0.0.19", "nvidia-cufft==12.0.0.15",
      "nvidia-curand==10.4.0.35", "nvidia-cusolver==12.0.3.29", "nvidia-cusparse==12.6.2.49", "nvidia-nvtx==13.0.39", "nvidia-nvjitlink==13.0.39",
      "nvidia-cufile==1.15.0.42", "nvidia-cudnn-cu13==9.13.0.50", "nvidia-nccl-cu13==2.27.7", "nvidia-cusparselt-cu13==0.8.0", "nvidia-nvshmem-cu13==3.3.24"]
    source: [pt-index-2026-03, pt-linux-tags, pt-release-md, pt-wheels, pt-pins-2-9]
  - package: torch
    versions: ">=2.9.0,<=2.9.1"
    platforms: [linux-aarch64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    cuda: "13.0"
    cudnn: "9.13.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.13,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_110 sm_120 compute_120"
    source: [pt-index-2026-03, pt-arm-2-9, pt-release-md, pt-wheels]
  - package: torch
    versions: ">=2.9.0,<=2.10.0"
    platforms: [windows-x86_64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    cuda: "13.0"
    cudnn: "9.12.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.12,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-index-2026-03, pt-windows-cu130, pt-infra-2-9, pt-wheels, pt-infra-2-10]
  - package: torch
    versions: "==2.10.0"
    platforms: [linux-x86_64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    requires: ["nvidia-cuda-nvrtc-cu12==12.6.77", "nvidia-cuda-runtime-cu12==12.6.77", "nvidia-cuda-cupti-cu12==12.6.80", "nvidia-cublas-cu12==12.6.4.1", "nvidia-cufft-cu12==11.3.0.4",
      "nvidia-curand-cu12==10.3.7.77", "nvidia-cusolver-cu12==11.7.1.2", "nvidia-cusparse-cu12==12.5.4.2", "nvidia-nvtx-cu12==12.6.77", "nvidia-nvjitlink-cu12==12.6.85",
      "nvidia-cufile-cu12==1.11.1.6", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.27.5", "nvidia-cusparselt-cu12==0.7.1"]
    source: [pt-index-2026-03, pt-linux-2-10, pt-release-md, pt-wheels, pt-pins-2-9]
  - package: torch
    versions: "==2.10.0"
    platforms: [linux-aarch64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90"
    requires: ["nvidia-cuda-nvrtc-cu12==12.6.77", "nvidia-cuda-runtime-cu12==12.6.77", "nvidia-cuda-cupti-cu12==12.6.80", "nvidia-cublas-cu12==12.6.4.1", "nvidia-cufft-cu12==11.3.0.4",
      "nvidia-curand-cu12==10.3.7.77", "nvidia-cusolver-cu12==11.7.1.2", "nvidia-cusparse-cu12==12.5.4.2", "nvidia-nvtx-cu12==12.6.77", "nvidia-nvjitlink-cu12==12.6.85",
      "nvidia-cufile-cu12==1.11.1.6", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.27.5", "nvidia-cusparselt-cu12==0.7.1"]
    source: [pt-index-2026-03, pt-linux-2-10, pt-release-md, pt-wheels, pt-pins-2-9]
  - package: torch
    versions: "==2.10.0"
    platforms: [linux-aarch64]
    variant: cu128
    local: cu128
    index: "https://download.pytorch.org/whl/cu128"
    cuda: "12.8"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_120"
    requires: ["nvidia-cuda-nvrtc-cu12==12.8.93", "nvidia-cuda-runtime-cu12==12.8.90", "nvidia-cuda-cupti-cu12==12.8.90", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-cublas-cu12==12.8.4.1",
      "nvidia-cufft-cu12==11.3.3.83", "nvidia-curand-cu12==10.3.9.90", "nvidia-cusolver-cu12==11.7.3.90", "nvidia-cusparse-cu12==12.5.8.93", "nvidia-cusparselt-cu12==0.7.1",
      "nvidia-nccl-cu12==2.27.5", "nvidia-nvshmem-cu12==3.4.5", "nvidia-nvtx-cu12==12.8.90", "nvidia-nvjitlink-cu12==12.8.93", "nvidia-cufile-cu12==1.13.1.3"]
    source: [pt-index-2026-03, pt-linux-2-10, pt-release-md, pt-wheels, pt-pins-2-10]
  - package: torch
    versions: "==2.10.0"
    platforms: [linux-x86_64]
    variant: cu129
    local: cu129
    index: "https://download.pytorch.org/whl/cu129"
    cuda: "12.9"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_70 sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120"
    requires: ["nvidia-cuda-nvrtc-cu12==12.9.86", "nvidia-cuda-runtime-cu12==12.9.79", "nvidia-cuda-cupti-cu12==12.9.79", "nvidia-cublas-cu12==12.9.1.4", "nvidia-cufft-cu12==11.4.1.4",
      "nvidia-curand-cu12==10.3.10.19", "nvidia-cusolver-cu12==11.7.5.82", "nvidia-cusparse-cu12==12.5.10.65", "nvidia-nvtx-cu12==12.9.79", "nvidia-nvjitlink-cu12==12.9.86",
      "nvidia-cufile-cu12==1.14.1.1", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.27.5", "nvidia-cusparselt-cu12==0.7.1", "nvidia-nvshmem-cu12==3.4.5"]
    source: [pt-index-2026-03, pt-linux-2-10, pt-pins-2-10, pt-wheels, pt-infra-2-10]
  - package: torch
    versions: "==2.10.0"
    platforms: [linux-aarch64]
    variant: cu129
    local: cu129
    index: "https://download.pytorch.org/whl/cu129"
    cuda: "12.9"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_120 compute_120"
    requires: ["nvidia-cuda-nvrtc-cu12==12.9.86", "nvidia-cuda-runtime-cu12==12.9.79", "nvidia-cuda-cupti-cu12==12.9.79", "nvidia-cublas-cu12==12.9.1.4", "nvidia-cufft-cu12==11.4.1.4",
      "nvidia-curand-cu12==10.3.10.19", "nvidia-cusolver-cu12==11.7.5.82", "nvidia-cusparse-cu12==12.5.10.65", "nvidia-nvtx-cu12==12.9.79", "nvidia-nvjitlink-cu12==12.9.86",
      "nvidia-cufile-cu12==1.14.1.1", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.27.5", "nvidia-cusparselt-cu12==0.7.1", "nvidia-nvshmem-cu12==3.4.5"]
    source: [pt-index-2026-03, pt-linux-2-10, pt-pins-2-10, pt-wheels, pt-infra-2-10]
  - package: torch
    versions: "==2.10.0"
    platforms: [linux-x86_64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    cuda: "13.0"
    cudnn: "9.15.1"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.15,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120"
    requires: ["nvidia-cuda-nvrtc==13.0.88", "nvidia-cuda-runtime==13.0.*", "nvidia-cuda-cupti==13.0.85", "nvidia-cublas==13.1.0.3", "nvidia-cufft==12.0.0.61",
      "nvidia-curand==10.4.0.35", "nvidia-cusolver==12.0.4.66", "nvidia-cusparse==12.6.3.3", "nvidia-nvtx==13.0.85", "nvidia-nvjitlink==13.0.88",
      "nvidia-cufile==1.15.1.6", "nvidia-cudnn-cu13==9.15.1.9", "nvidia-nccl-cu13==2.28.9", "nvidia-cusparselt-cu13==0.8.0", "nvidia-nvshmem-cu13==3.4.5"]
    source: [pt-index-2026-03, pt-linux-2-10, pt-release-md, pt-wheels, pt-pins-2-10]
  - package: torch
    versions: "==2.10.0"
    platforms: [linux-aarch64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    cuda: "13.0"
    cudnn: "9.15.1"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.15,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_110 sm_120 compute_120"
    requires: ["nvidia-cuda-nvrtc==13.0.88", "nvidia-cuda-runtime==13.0.*", "nvidia-cuda-cupti==13.0.85", "nvidia-cublas==13.1.0.3", "nvidia-cufft==12.0.0.61",
      "nvidia-curand==10.4.0.35", "nvidia-cusolver==12.0.4.66", "nvidia-cusparse==12.6.3.3", "nvidia-nvtx==13.0.85", "nvidia-nvjitlink==13.0.88",
      "nvidia-cufile==1.15.1.6", "nvidia-cudnn-cu13==9.15.1.9", "nvidia-nccl-cu13==2.28.9", "nvidia-cusparselt-cu13==0.8.0", "nvidia-nvshmem-cu13==3.4.5"]
    source: [pt-index-2026-03, pt-linux-2-10, pt-release-md, pt-wheels, pt-pins-2-10]
  - package: torch
    versions: "==2.11.0"
    platforms: [linux-x86_64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.28.9"]
    source: [pt-index-2026-05, pt-linux-tags, pt-release-md, pt-wheels, pt-pins-2-12]
  - package: torch
    versions: "==2.11.0"
    platforms: [linux-aarch64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.28.9"]
    source: [pt-index-2026-05, pt-linux-tags, pt-linux-2-10, pt-release-md, pt-wheels, pt-pins-2-12]
  - package: torch
    versions: "==2.11.0"
    platforms: [linux-x86_64]
    variant: cu128
    local: cu128
    index: "https://download.pytorch.org/whl/cu128"
    cuda: "12.8"
    cudnn: "9.19.0"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.19,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.8.1", "nvidia-cudnn-cu12==9.19.0.56", "nvidia-nccl-cu12==2.28.9", "nvidia-cusparselt-cu12==0.7.1", "nvidia-nvshmem-cu12==3.4.5"]
    source: [pt-index-2026-05, pt-linux-tags, pt-pins-2-11, pt-wheels]
  - package: torch
    versions: "==2.11.0"
    platforms: [linux-aarch64]
    variant: cu128
    local: cu128
    index: "https://download.pytorch.org/whl/cu128"
    cuda: "12.8"
    cudnn: "9.19.0"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.19,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_120"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.8.1", "nvidia-cudnn-cu12==9.19.0.56", "nvidia-nccl-cu12==2.28.9", "nvidia-cusparselt-cu12==0.7.1", "nvidia-nvshmem-cu12==3.4.5"]
    source: [pt-index-2026-05, pt-linux-tags, pt-linux-2-10, pt-pins-2-11, pt-wheels]
  - package: torch
    versions: "==2.11.0"
    platforms: [windows-x86_64]
    variant: cu128
    local: cu128
    index: "https://download.pytorch.org/whl/cu128"
    cuda: "12.8"
    cudnn: "9"
    accepts_cuda: "12"
    accepts_cudnn: "9"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-index-2026-05, pt-arch-2-11, pt-windows-table, pt-infra-2-11, pt-wheels]
  - package: torch
    versions: "==2.11.0"
    platforms: [linux-x86_64]
    variant: cu129
    local: cu129
    index: "https://download.pytorch.org/whl/cu129"
    cuda: "12.9"
    cudnn: "9"
    accepts_cuda: "12"
    accepts_cudnn: "9"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120 compute_120"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"]
    source: [pt-index-2026-05, pt-linux-tags, pt-infra-2-11, pt-wheels]
  - package: torch
    versions: "==2.11.0"
    platforms: [linux-aarch64]
    variant: cu129
    local: cu129
    index: "https://download.pytorch.org/whl/cu129"
    cuda: "12.9"
    cudnn: "9"
    accepts_cuda: "12"
    accepts_cudnn: "9"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_120 compute_120"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"]
    source: [pt-index-2026-05, pt-linux-tags, pt-linux-2-10, pt-infra-2-11, pt-wheels]
  - package: torch
    versions: "==2.11.0"
    platforms: [linux-x86_64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    on_pypi: true
    cuda: "13.0"
    cudnn: "9.19.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.19,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-wheels, pt-index-2026-05]
  - package: torch
    versions: "==2.11.0"
    platforms: [linux-aarch64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    on_pypi: true
    cuda: "13.0"
    cudnn: "9.19.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.19,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_110 sm_120"
    source: [pt-wheels, pt-index-2026-05]
  - package: torch
    versions: "==2.11.0"
    platforms: [windows-x86_64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    cuda: "13.0"
    cudnn: "9.19.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.19,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-index-2026-05, pt-windows-table, pt-infra-cudnn-9-19, pt-wheels]
  - package: torch
    versions: ">=2.12.0,<=2.12.1"
    platforms: [linux-x86_64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.29.3", "nvidia-cusparselt-cu12==0.7.1", "nvidia-nvshmem-cu12==3.4.5"]
    source: [pt-index-2026-05, pt-release-md, pt-linux-2-14, pt-wheels, pt-pins-2-12, pt-infra-2-12]
  - package: torch
    versions: ">=2.12.0,<=2.12.1"
    platforms: [linux-aarch64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.29.3", "nvidia-cusparselt-cu12==0.7.1", "nvidia-nvshmem-cu12==3.4.5"]
    source: [pt-index-2026-05, pt-release-md, pt-linux-2-14, pt-wheels, pt-pins-2-12, pt-infra-2-12]
  - package: torch
    versions: ">=2.12.0,<=2.13.0"
    platforms: [linux-x86_64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    on_pypi: true
    cuda: "13.0"
    cudnn: "9.20.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.20,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-wheels, pt-index-2026-05, pt-infra-2-12, pt-infra-2-13]
  - package: torch
    versions: ">=2.12.0,<=2.13.0"
    platforms: [linux-aarch64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    on_pypi: true
    cuda: "13.0"
    cudnn: "9.20.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.20,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_110 sm_120"
    source: [pt-wheels, pt-index-2026-05, pt-infra-2-12, pt-infra-2-13]
  - package: torch
    versions: ">=2.12.0,<=2.13.0"
    platforms: [windows-x86_64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    cuda: "13.0"
    cudnn: "9.20.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.20,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-index-2026-05, pt-windows-table, pt-release-md, pt-wheels, pt-infra-2-12, pt-infra-2-13]
  - package: torch
    versions: ">=2.12.0,<=2.12.1"
    platforms: [linux-x86_64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    cuda: "13.2"
    cudnn: "9.20.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.20,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.1", "nvidia-cudnn-cu13==9.20.0.48", "nvidia-nccl-cu13==2.29.7", "nvidia-cusparselt-cu13==0.8.1", "nvidia-nvshmem-cu13==3.4.5"]
    source: [pt-infra-2-12, pt-release-md, pt-linux-2-14, pt-wheels, pt-pins-2-12]
  - package: torch
    versions: ">=2.12.0,<=2.12.1"
    platforms: [linux-aarch64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    cuda: "13.2"
    cudnn: "9.20.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.20,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_110 sm_120"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.1", "nvidia-cudnn-cu13==9.20.0.48", "nvidia-nccl-cu13==2.29.7", "nvidia-cusparselt-cu13==0.8.1", "nvidia-nvshmem-cu13==3.4.5"]
    source: [pt-infra-2-12, pt-release-md, pt-linux-2-14, pt-wheels, pt-pins-2-12]
  - package: torch
    versions: ">=2.12.0,<=2.13.0"
    platforms: [windows-x86_64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    cuda: "13.2"
    cudnn: "9.20.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.20,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-infra-2-12, pt-windows-table, pt-release-md, pt-wheels, pt-infra-2-13]
  - package: torch
    versions: ">=2.12.1,<=2.13.0"
    platforms: [linux-x86_64]
    variant: cu129
    local: cu129
    index: "https://download.pytorch.org/whl/cu129"
    cuda: "12.9"
    cudnn: "9"
    accepts_cuda: "12"
    accepts_cudnn: "9"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"]
    source: [pt-infra-2-12, pt-in-use, pt-linux-tags, pt-linux-2-14, pt-wheels, pt-infra-2-13]
  - package: torch
    versions: ">=2.12.1,<=2.13.0"
    platforms: [linux-aarch64]
    variant: cu129
    local: cu129
    index: "https://download.pytorch.org/whl/cu129"
    cuda: "12.9"
    cudnn: "9"
    accepts_cuda: "12"
    accepts_cudnn: "9"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_120"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.9.1"]
    source: [pt-infra-2-12, pt-in-use, pt-linux-tags, pt-linux-2-10, pt-wheels, pt-infra-2-13]
  - package: torch
    versions: ">=2.13.0,<=2.14.1"
    platforms: [linux-x86_64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.29.3"]
    source: [pt-infra-2-13, pt-release-md, pt-linux-2-14, pt-wheels, pt-pins-2-12, pt-infra-2-14]
  - package: torch
    versions: ">=2.13.0,<=2.14.1"
    platforms: [linux-aarch64]
    variant: cu126
    local: cu126
    index: "https://download.pytorch.org/whl/cu126"
    cuda: "12.6"
    cudnn: "9.10.2"
    accepts_cuda: "12"
    accepts_cudnn: ">=9.10,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==12.6.3", "nvidia-cudnn-cu12==9.10.2.21", "nvidia-nccl-cu12==2.29.3"]
    source: [pt-infra-2-13, pt-release-md, pt-linux-2-14, pt-wheels, pt-pins-2-12, pt-infra-2-14]
  - package: torch
    versions: "==2.13.0"
    platforms: [linux-x86_64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    cuda: "13.2"
    cudnn: "9.20.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.20,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.1", "nvidia-cudnn-cu13==9.20.0.48", "nvidia-nccl-cu13==2.29.7"]
    source: [pt-infra-2-13, pt-release-md, pt-linux-2-14, pt-wheels, pt-pins-2-12]
  - package: torch
    versions: "==2.13.0"
    platforms: [linux-aarch64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    cuda: "13.2"
    cudnn: "9.20.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.20,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_110 sm_120"
    requires: ["cuda-toolkit[cublas,cudart,cufft,cufile,cupti,curand,cusolver,cusparse,nvjitlink,nvrtc,nvtx]==13.2.1", "nvidia-cudnn-cu13==9.20.0.48", "nvidia-nccl-cu13==2.29.7"]
    source: [pt-infra-2-13, pt-release-md, pt-linux-2-14, pt-wheels, pt-pins-2-12]
  - package: torch
    versions: ">=2.14.0,<=2.14.1"
    platforms: [linux-x86_64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    on_pypi: true
    cuda: "13.0"
    cudnn: "9.24.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.24,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-wheels, pt-infra-2-14]
  - package: torch
    versions: ">=2.14.0,<=2.14.1"
    platforms: [linux-aarch64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    on_pypi: true
    cuda: "13.0"
    cudnn: "9.24.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.24,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_110 sm_120"
    source: [pt-wheels, pt-infra-2-14]
  - package: torch
    versions: ">=2.14.0,<=2.14.1"
    platforms: [windows-x86_64]
    variant: cu130
    local: cu130
    index: "https://download.pytorch.org/whl/cu130"
    cuda: "13.0"
    cudnn: "9.24.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.24,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-infra-2-14, pt-windows-table, pt-release-md, pt-wheels]
  - package: torch
    versions: "==2.14.0"
    platforms: [linux-x86_64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    cuda: "13.2"
    cudnn: "9.24.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.24,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    requires: ["nvidia-cudnn-cu13==9.24.0.43", "nvidia-nccl-cu13==2.30.7"]
    python: ">=3.10,<=3.15"
    source: [pt-infra-2-14, pt-index-cu132, pt-release-md, pt-linux-2-14, pt-wheels]
  - package: torch
    versions: "==2.14.0"
    platforms: [linux-aarch64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    cuda: "13.2"
    cudnn: "9.24.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.24,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_110 sm_120"
    requires: ["nvidia-cudnn-cu13==9.24.0.43", "nvidia-nccl-cu13==2.30.7"]
    python: ">=3.10,<=3.15"
    source: [pt-infra-2-14, pt-index-cu132, pt-release-md, pt-linux-2-14, pt-wheels]
  - package: torch
    versions: "==2.14.0"
    platforms: [windows-x86_64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    cuda: "13.2"
    cudnn: "9.24.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.24,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    python: ">=3.10,<=3.15"
    source: [pt-infra-2-14, pt-index-cu132, pt-windows-table, pt-release-md, pt-wheels]
  - package: torch
    versions: "==2.14.1"
    platforms: [linux-x86_64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    cuda: "13.2"
    cudnn: "9.24.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.24,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    requires: ["nvidia-cudnn-cu13==9.24.0.43", "nvidia-nccl-cu13==2.30.7"]
    source: [pt-infra-2-14, pt-index-cu132, pt-release-md, pt-linux-2-14, pt-wheels]
  - package: torch
    versions: "==2.14.1"
    platforms: [linux-aarch64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    cuda: "13.2"
    cudnn: "9.24.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.24,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_110 sm_120"
    requires: ["nvidia-cudnn-cu13==9.24.0.43", "nvidia-nccl-cu13==2.30.7"]
    source: [pt-infra-2-14, pt-index-cu132, pt-release-md, pt-linux-2-14, pt-wheels]
  - package: torch
    versions: "==2.14.1"
    platforms: [windows-x86_64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    cuda: "13.2"
    cudnn: "9.24.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.24,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-infra-2-14, pt-index-cu132, pt-windows-table, pt-release-md, pt-wheels]
  - package: torch
    versions: "==2.15.0"
    platforms: [linux-x86_64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    on_pypi: true
    cuda: "13.2"
    cudnn: "9.26.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.26,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-wheels, pt-index-cu132, pt-in-use]
  - package: torch
    versions: "==2.15.0"
    platforms: [linux-aarch64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    on_pypi: true
    cuda: "13.2"
    cudnn: "9.26.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.26,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_110 sm_120"
    source: [pt-wheels, pt-index-cu132, pt-in-use]
  - package: torch
    versions: "==2.15.0"
    platforms: [windows-x86_64]
    variant: cu132
    local: cu132
    index: "https://download.pytorch.org/whl/cu132"
    cuda: "13.2"
    cudnn: "9"
    accepts_cuda: "13"
    accepts_cudnn: "9"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    note: "The targets are those of the release's own table for x86-64."
    source: [pt-index-cu132, pt-in-use, pt-wheels, pt-windows-table]
  - package: torch
    versions: "==2.15.0"
    platforms: [linux-x86_64]
    variant: cu134
    local: cu134
    index: "https://download.pytorch.org/whl/cu134"
    cuda: "13.4"
    cudnn: "9.26.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.26,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    requires: ["nvidia-cudnn-cu13==9.26.0.51", "nvidia-nccl-cu13==2.30.7", "nvidia-cusparselt-cu13==0.8.1", "nvidia-nvshmem-cu13==3.7.2"]
    source: [pt-index-cu134, pt-wheels, pt-pins-2-15]
  - package: torch
    versions: "==2.15.0"
    platforms: [linux-aarch64]
    variant: cu134
    local: cu134
    index: "https://download.pytorch.org/whl/cu134"
    cuda: "13.4"
    cudnn: "9.26.0"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.26,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_110 sm_120"
    requires: ["nvidia-cudnn-cu13==9.26.0.51", "nvidia-nccl-cu13==2.30.7", "nvidia-cusparselt-cu13==0.8.1", "nvidia-nvshmem-cu13==3.7.2"]
    source: [pt-index-cu134, pt-wheels, pt-pins-2-15]
  - package: torch
    versions: "==2.15.0"
    platforms: [windows-x86_64]
    variant: cu134
    local: cu134
    index: "https://download.pytorch.org/whl/cu134"
    cuda: "13.4"
    cudnn: "9"
    accepts_cuda: "13"
    accepts_cudnn: "9"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    note: "The targets are those of the release's own table for x86-64."
    source: [pt-index-cu134, pt-wheels, pt-windows-table]
  - package: torch
    versions: "==2.16.0"
    platforms: [linux-x86_64]
    variant: cu132
    cuda: "13.2"
    cudnn: "9.28.1"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.28,<10"
    brings: [cuda, cudnn]
    targets: "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
    source: [pt-wheels]
  - package: torch
    versions: "==2.16.0"
    platforms: [linux-aarch64]
    variant: cu132
    cuda: "13.2"
    cudnn: "9.28.1"
    accepts_cuda: "13"
    accepts_cudnn: ">=9.28,<10"
    brings: [cuda, cudnn]
    targets: "sm_80 sm_90 sm_100 sm_110 sm_120"
    source: [pt-wheels]
  - package: torch
    versions: ">=1.0.0,<=1.1.0"
    platforms: [linux-x86_64]
    variant: cpu
    index: "https://download.pytorch.org/whl/cpu"
    cpu_only: true
    advice: "Install one of the CUDA builds on download.pytorch.org instead."
    source: [pt-index-2026-03]
  - package: torch
    versions: ">=1.0.0,<=1.1.0"
    platforms: [windows-x86_64]
    variant: cpu
    index: "https://download.pytorch.org/whl/cpu"
    cpu_only: true
    advice: "Install one of the CUDA builds on download.pytorch.org instead."
    python: ">=3.5,<=3.7"
    source: [pt-index-2026-03]
  - package: torch
    versions: ">=1.2.0,<=2.14.1"
    platforms: [linux-x86_64]
    variant: cpu
    local: cpu
    index: "https://download.pytorch.org/whl/cpu"
    cpu_only: true
    advice: "Install one of the CUDA builds on download.pytorch.org instead."
    source: [pt-index-2026-03, pt-index-2026-05, pt-infra-2-12, pt-infra-2-13, pt-infra-2-14]
  - package: torch
    versions: ">=1.2.0,<=1.3.1"
    platforms: [windows-x86_64]
    variant: cpu
    local: cpu
    index: "https://download.pytorch.org/whl/cpu"
    cpu_only: true
    advice: "Install one of the CUDA builds on download.pytorch.org instead."
    python: ">=3.5,<=3.7"
    source: [pt-index-2026-03]
  - package: torch
    versions: ">=1.4.0,<=1.5.1"
    platforms: [windows-x86_64]
    variant: cpu
    local: cpu
    index: "https://download.pytorch.org/whl/cpu"
    cpu_only: true
    advice: "Install one of the CUDA builds on download.pytorch.org instead."
    python: ">=3.5,<=3.8"
    source: [pt-index-2026-03]
  - package: torch
    versions: "==1.6.0"
    platforms: [windows-x86_64]
    variant: cpu
    local: cpu
    index: "https://download.pytorch.org/whl/cpu"
    cpu_only: true
    advice: "Install one of the CUDA builds on download.pytorch.org instead."
    python: ">=3.6,<=3.8"
    source: [pt-index-2026-03]
  - package: torch
    versions: ">=1.7.0,<=2.14.1"
    platforms: [windows-x86_64]
    variant: cpu
    local: cpu
    index: "https://download.pytorch.org/whl/cpu"
    on_pypi: true
    cpu_only: true
    advice: "PyPI's Windows wheel has no CUDA; the CUDA builds are on download.pytorch.org."
    source: [pt-wheels, pt-index-2026-03, pt-index-2026-05, pt-infra-2-12, pt-infra-2-13, pt-infra-2-14]
  - {package: torch, versions: ">=1.8.0,<=1.9.0", platforms: [linux-aarch64], variant: cpu, cpu_only: true, advice: "PyPI's Arm wheel has no CUDA before 2.11; download.pytorch.org has CUDA builds from 2.4.", source: [pt-wheels]}
  - {package: torch, versions: ">=1.10.0,<=2.5.1", platforms: [linux-aarch64], variant: cpu, cpu_only: true, advice: "PyPI's Arm wheel has no CUDA before 2.11; download.pytorch.org has CUDA builds from 2.4.", source: [pt-wheels]}
  - package: torch
    versions: ">=2.6.0,<=2.10.0"
    platforms: [linux-aarch64]
    variant: cpu
    local: cpu
    index: "https://download.pytorch.org/whl/cpu"
    on_pypi: true
    cpu_only: true
    advice: "PyPI's Arm wheel has no CUDA before 2.11; download.pytorch.org has CUDA builds from 2.4."
    source: [pt-wheels, pt-index-2026-03]
  - package: torch
    versions: ">=2.11.0,<=2.14.1"
    platforms: [linux-aarch64]
    variant: cpu
    local: cpu
    index: "https://download.pytorch.org/whl/cpu"
    cpu_only: true
    advice: "Install one of the CUDA builds on download.pytorch.org instead."
    source: [pt-index-2026-05, pt-infra-2-12, pt-infra-2-13, pt-infra-2-14]
  - {package: torch, versions: ">=2.15.0,<=2.16.0", platforms: [windows-x86_64], variant: cpu, cpu_only: true, advice: "PyPI's Windows wheel has no CUDA; the CUDA builds are on download.pytorch.org.", source: [pt-wheels]}
