code: driver-too-old
cases:
  - name: The driver is just below the toolkit's floor
    machine: {stated: {cuda: "12.4", driver: 525.60.11}}
    finds: [error toolkit]
    says: needs driver 525.60.13 or newer
    healthy: {stated: {driver: 525.60.13}}

  - name: The floor is higher on Windows
    machine: {stated: {os: windows, cuda: "12.4", driver: "527.37"}}
    finds: [error toolkit]
    says: needs driver 527.41 or newer
    healthy: {stated: {driver: "527.41"}}

  - name: The driver says that it does not run a CUDA whose floor is not known
    machine:
      gpus: [H100]
      module: 580.95.05
      files: {/usr/lib/libcuda.so.1: {version: 580.95.05, built_for_cuda: "13.0"}}
      stated: {cuda: "99.0"}
    finds: [error toolkit]
    says: runs CUDA up to 13.0
    healthy: {stated: {cuda: "13.99"}}

  - name: The driver predates the GPU's architecture
    machine: {stated: {gpus: [H100], driver: 515.105.01}}
    finds: [error gpu]
    says: no branch before R520
    healthy: {stated: {driver: 520.61.05}}

  - name: The driver is a branch before the first that lists the card
    machine: {stated: {gpus: [RTX 4070], driver: 520.61.05}}
    finds: [error gpu]
    says: 525.47.22 is the first to list
    healthy: {stated: {driver: 525.47.22}}

  - name: The installed driver is an earlier release of the branch that lists the card
    machine:
      gpus: [RTX 5060]
      files: {/usr/lib/libcuda.so.1: {version: 570.124.06}}
    finds: [warning gpu]
    healthy: {module: 570.124.06}

  - name: The driver is below the floor of every CUDA that cuDNN is built for
    machine: {stated: {cudnn: 9.11.0, driver: 520.61.05}}
    finds: [error cudnn]
    says: needs driver 525.60.13 or newer
    healthy: {stated: {cudnn: 9.10.2}}

  - name: A stated cuDNN lists a newer driver than its CUDA does
    machine: {stated: {cuda: "13.0", cudnn: 9.26.0, driver: 610.57.04}}
    finds: [error cudnn]
    says: is listed as needing driver 615.71.09
    healthy: {stated: {driver: 615.71.09}}

  - name: An installed cuDNN lists a newer driver than the one that runs
    machine:
      module: 610.57.04
      files: {/usr/lib/libcudnn.so.9: {version: 9.26.0, built_for_cuda: "13.0"}}
    finds: [warning cudnn]
    healthy: {module: 615.71.09}

  - name: A wheel's own CUDA needs a newer driver
    machine: {plan: [torch==2.6.0+cu124], stated: {driver: 520.61.05}}
    finds: [error package]
    first_fix: install-torch-2.6.0-cu118
    healthy: {plan: [torch==2.6.0+cu118]}

  - name: The CUDA is of a later major version than JetPack's
    machine:
      gpus: [Jetson AGX Orin]
      stated: {cuda: "13.0"}
      snapshot: {host: {arch: aarch64, l4t: 36.4.3}}
    finds: [error jetpack]
    says: only with a newer JetPack
    healthy: {stated: {cuda: "12.6"}}

  - name: The CUDA is an upgrade that JetPack allows
    machine:
      gpus: [Jetson AGX Orin]
      stated: {cuda: "12.8"}
      snapshot: {host: {arch: aarch64, l4t: 36.4.3}}
    finds: [warning jetpack]
    says: compat folder
    healthy:
      variables: {LD_LIBRARY_PATH: /usr/local/cuda/compat}
      files: {/usr/local/cuda/compat/libcuda.so.1: {role: compat}}
