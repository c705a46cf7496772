code: cudnn-version-mismatch
cases:
  - name: A package does not accept the stated cuDNN
    machine: {plan: [caffe], stated: {cuda: "10.2", cudnn: 8.0.5}}
    finds: [error package]
    first_fix: pin-cudnn-7
    healthy: {stated: {cudnn: 7.6.5}}

  - name: The header lies beside a library of an older minor version
    machine:
      files: {/usr/include/: {}, /usr/lib/libcudnn.so.8: {version: 8.8.1}}
      snapshot:
        inventory:
          headers: [&header {path: /usr/include/cudnn.h, folder: /usr/include, component: cudnn, version: 8.9.7}]
    finds: [error header-beside-library]
    healthy:
      files: {/usr/lib/libcudnn.so.8: {version: 8.9.0}}

  - name: Before cuDNN 7 a newer minor version does not serve either
    machine:
      files: {/usr/include/: {}, /usr/lib/libcudnn.so.5: {version: 5.1.10}}
      snapshot:
        inventory:
          headers: [{path: /usr/include/cudnn.h, folder: /usr/include, component: cudnn, version: 5.0.5}]
    finds: [error header-beside-library]
    healthy:
      files: {/usr/lib/libcudnn.so.5: {version: 5.0.5}}

  - name: An older cuDNN loads in place of the one whose header the user chose
    machine:
      variables: {CPATH: /opt/cudnn/include, LD_LIBRARY_PATH: "/opt/old:/opt/cudnn/lib"}
      files:
        /opt/cudnn/include/: {}
        /opt/cudnn/lib/libcudnn.so.8: {version: 8.9.7}
        /opt/old/libcudnn.so.8: {version: 8.8.1}
      snapshot:
        inventory:
          headers: [{path: /opt/cudnn/include/cudnn.h, folder: /opt/cudnn/include, component: cudnn, version: 8.9.7}]
    finds: [error header-against-loaded]
    first_fix: drop-cudnn
    healthy:
      variables: {LD_LIBRARY_PATH: "/opt/cudnn/lib:/opt/old"}

  - name: An older cuDNN loads in place of the one with the system's header
    machine:
      variables: {LD_LIBRARY_PATH: /opt/old}
      files:
        /usr/include/: {}
        /usr/lib/libcudnn.so.8: {version: 8.9.7}
        /opt/old/libcudnn.so.8: {version: 8.8.1}
      snapshot: {inventory: {headers: [*header]}}
    finds: [warning header-against-loaded]
    healthy:
      files: {/opt/old/libcudnn.so.8: {version: 8.9.0}}

  - name: A framework gets an older cuDNN than it was built for
    machine:
      variables: {LD_LIBRARY_PATH: /opt/old}
      files:
        /usr/lib/libcudnn.so.8: {version: 8.9.7}
        /opt/old/libcudnn.so.8: {version: 8.8.1}
      snapshot:
        inventory:
          environments:
            - name: /venv
              frameworks:
                - {id: tensorflow, title: TensorFlow, distribution: tensorflow, version: 2.15.1,
                   gpu_build: true, least_cudnn: "8.9", steps: [{name: libcudnn.so.8}]}
    finds: [error framework]
    first_fix: drop-cudnn
    healthy:
      files: {/opt/old/libcudnn.so.8: {version: 8.9.0}}
