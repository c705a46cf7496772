code: driver-too-old
base:
  stated: {driver: 535.309.01}
  snapshot:
    host: {is_sysroot: true, kernel: ""}
cases:
  - name: The image asks for a newer CUDA than the driver runs
    machine: {variables: {NVIDIA_REQUIRE_CUDA: cuda>=12.3}}
    finds: [error image-requirement]
    says: refuses to start it
    first_fix: base-image-12.2
    healthy: {variables: {NVIDIA_REQUIRE_CUDA: cuda>=12.2}}

  - name: The image's check is not switched off
    machine: {variables: {NVIDIA_REQUIRE_CUDA: cuda>=12.3, NVIDIA_DISABLE_REQUIRE: "0"}}
    finds: [error image-requirement]
    healthy: {variables: {NVIDIA_DISABLE_REQUIRE: "1"}}

  - name: An old image states only its CUDA version
    machine: {variables: {CUDA_VERSION: 12.3.0}}
    finds: [error image-requirement]
    says: CUDA_VERSION
    healthy: {variables: {CUDA_VERSION: 12.2.2}}

  - name: The older driver is allowed only for a brand that a GeForce is not
    machine:
      stated: {gpus: [RTX 4090]}
      variables: &by_brand {NVIDIA_REQUIRE_CUDA: "cuda>=12.3 brand=tesla,driver>=535,driver<536"}
    finds: [error image-requirement]
    healthy: {stated: {driver: 545.29.06}}

  - name: The answer depends on a brand that is not known
    machine: {stated: {gpus: [H100]}, variables: *by_brand}
    finds: [warning image-requirement]
    says: depends on the GPU
    healthy: {stated: {driver: 545.29.06}}
