code: compat-unsupported
base:
  gpus: [H100]
  module: 570.211.01
  variables: {LD_LIBRARY_PATH: /usr/local/cuda/compat}
  files:
    /usr/lib/libcuda.so.1: {version: 570.211.01}
    /usr/local/cuda/compat/libcuda.so.1:
      role: compat
      version: 575.57.08
      kernel_branches: ["535", "550", "560", "565", "570"]
cases:
  - name: The libraries are older than the driver
    machine:
      module: 580.95.05
      files: {/usr/lib/libcuda.so.1: {version: 580.95.05}}
    finds: [error older-than-driver]
    first_fix: drop-compat
    healthy:
      module: 570.211.01
      files: {/usr/lib/libcuda.so.1: {version: 570.211.01}}

  - name: The GPU is a GeForce
    machine: {gpus: [RTX 4090]}
    finds: [error gpu-not-eligible]
    first_fix: drop-compat
    healthy: {gpus: [H100]}

  - name: The driver answers that the GPU is not eligible
    machine:
      gpus: [RTX A1000]
      cuinit: {library: /usr/local/cuda/compat/libcuda.so.1, init_status: 804}
    finds: [error gpu-not-eligible]
    first_fix: drop-compat
    healthy: {cuinit: {init_status: 0}}

  - name: The libraries do not list the module's branch
    machine:
      module: 555.58.02
      files: {/usr/lib/libcuda.so.1: {version: 555.58.02}}
    finds: [error driver-branch]
    says: do not run on driver 555.58.02
    first_fix: drop-compat
    healthy:
      module: 560.35.05
      files: {/usr/lib/libcuda.so.1: {version: 560.35.05}}

  - name: The module refuses libraries that list its branch
    machine:
      cuinit: {library: /usr/local/cuda/compat/libcuda.so.1, init_status: 803}
    finds: [error driver-branch]
    says: the kernel module refuses them
    first_fix: drop-compat
    healthy: {cuinit: {init_status: 0}}

  - name: An image's libraries are newer than the driver of a host with a GeForce
    machine:
      gpus: null
      module: null
      variables: null
      stated: {gpus: [RTX 4090], driver: 570.211.01}
      files: {/usr/lib/libcuda.so.1: null}
      snapshot: {host: {is_sysroot: true, kernel: ""}}
    finds: [warning image]
    healthy: {stated: {driver: 575.64.05}}
