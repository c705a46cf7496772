code: library-missing
cases:
  - name: A program needs a runtime that is nowhere on disk
    machine:
      files: {/opt/app: {is_program: true, needed: [libcudart.so.12]}}
      snapshot: &app {inventory: {environments: [{kind: file, name: app, path: /opt/app}]}}
    finds: [error absent]
    first_fix: install-cuda-12.9
    healthy:
      files: {/usr/lib/libcudart.so.12: {}}

  - name: A program needs a runtime that is out of the loader's reach
    machine:
      files:
        /opt/app: {is_program: true, needed: [libcudart.so.12]}
        /opt/lib/libcudart.so.12: {}
      snapshot: *app
    finds: [error out-of-reach]
    first_fix: prefer-libcudart
    healthy:
      files: {/opt/app: {runpath: /opt/lib}}

  - name: A damaged file hides a sound copy
    machine:
      variables: {LD_LIBRARY_PATH: /opt/lib}
      files:
        /opt/lib/libcudart.so.12: {fault: it is cut short}
        /usr/lib/libcudart.so.12: {}
    finds: [error damaged]
    says: it is cut short
    first_fix: drop-damaged-library
    healthy:
      variables: {LD_LIBRARY_PATH: "/usr/lib:/opt/lib"}

  - name: A library that no known program uses lacks a dependency
    machine:
      files: {/usr/lib/libcublas.so.12: {needed: [libcublasLt.so.12]}}
    finds: [warning absent]
    healthy:
      files: {/usr/lib/libcublasLt.so.12: {}}

  - name: A part that cuDNN opens at run time is missing
    machine:
      files:
        /usr/lib/libcudnn.so.8: {version: 8.9.7, calls_dlopen: true}
        /usr/lib/libcudnn_ops_infer.so.8: {version: 8.9.7}
    finds: [error absent]
    says: libcudnn_cnn_infer.so.8
    healthy:
      files: {/usr/lib/libcudnn_cnn_infer.so.8: {version: 8.9.7}}

  - name: The toolkit's runtime is not on the search path
    machine:
      files: {/usr/local/cuda/lib64/libcudart.so.12: {version: "12.4"}}
      snapshot:
        inventory:
          toolkits: [{root: /usr/local/cuda, version: "12.4", library_folders: [/usr/local/cuda/lib64]}]
    finds: [warning out-of-reach]
    first_fix: prefer-libcudart
    healthy: {variables: {LD_LIBRARY_PATH: /usr/local/cuda/lib64}}

  - name: Under WSL cuDNN 8 cannot find the driver by its short name
    machine:
      stated: {os: wsl}
      files:
        /usr/lib/libcudnn.so.8: {version: 8.9.7, calls_dlopen: true}
        /usr/lib/libcudnn_ops_infer.so.8: {version: 8.9.7}
        /usr/lib/libcudnn_cnn_infer.so.8: {version: 8.9.7}
        /usr/lib/wsl/lib/libcuda.so: {soname: libcuda.so.1}
    finds: [warning wsl-libcuda]
    first_fix: wsl-libraries
    healthy: {variables: {LD_LIBRARY_PATH: /usr/lib/wsl/lib}}

  - name: A planned package takes a cuDNN from a system that has none
    machine: {plan: [caffe], stated: {cuda: "10.2"}}
    finds: [info to-install]
    says: takes a cuDNN from the system
    first_fix: install-cudnn-7
    healthy: {stated: {cudnn: 7.6.5}}
