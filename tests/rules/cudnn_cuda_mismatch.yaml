code: cudnn-cuda-mismatch
cases:
  - name: The release has no build for this CUDA
    machine: {stated: {cuda: "12.0", cudnn: 8.7.0}}
    finds: [error no-build]
    says: only for 10.2 and 11
    healthy: {stated: {cudnn: 8.8.0}}

  - name: The list of the release's builds may be incomplete
    machine: {stated: {cuda: "9.2", cudnn: 7.1.1}}
    finds: [warning no-build]
    says: That list may be incomplete
    healthy: {stated: {cuda: "9.1"}}

  - name: A pairing outside the table is reported to work
    machine: {stated: {cuda: "7.5", cudnn: 4.0.7}}
    finds: [info reported-to-work]
    healthy: {stated: {cuda: "7.0"}}

  - name: The installed cuDNN is the build for another CUDA
    machine:
      files:
        /usr/lib/libcudart.so.12: {version: "12.0"}
        /usr/lib/libcudnn.so.8: {version: 8.9.7, built_for_cuda: "11.8"}
    finds: [error other-build]
    first_fix: install-cudnn-8.9.7
    healthy:
      files: {/usr/lib/libcudnn.so.8: {built_for_cuda: "12.2"}}

  - name: The runtime of that other CUDA loads too
    machine:
      files:
        /usr/lib/libcudart.so.12: {version: "12.0"}
        /usr/lib/libcudart.so.11.0: {version: "11.8"}
        /usr/lib/libcudnn.so.8: {version: 8.9.7, built_for_cuda: "11.8"}
    finds: [warning other-build]
    says: which also load
    healthy:
      files: {/usr/lib/libcudart.so.12: null}

  - name: A program loads a runtime and a cuDNN for different CUDAs
    machine:
      audit: true
      files:
        /opt/app: {is_program: true, needed: [libcudart.so.12, libcudnn.so.8]}
        /usr/lib/libcudart.so.12: {version: "12.0"}
        /usr/lib/libcudnn.so.8: {version: 8.9.7, built_for_cuda: "11.8"}
      snapshot: {inventory: {environments: [{kind: file, name: app, path: /opt/app}]}}
    finds: [error other-build]
    says: "app: The cuDNN 8.9.7 built for CUDA 11.8"
    healthy:
      files: {/usr/lib/libcudnn.so.8: {built_for_cuda: "12.2"}}
