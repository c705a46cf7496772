code: library-mixed
cases:
  - name: One part of cuDNN comes from another release
    machine:
      variables: {LD_LIBRARY_PATH: /opt/stray}
      files:
        /usr/lib/libcudnn.so.8: {version: 8.9.7, calls_dlopen: true}
        /usr/lib/libcudnn_ops_infer.so.8: {version: 8.9.7}
        /usr/lib/libcudnn_cnn_infer.so.8: {version: 8.9.7}
        /opt/stray/libcudnn_cnn_infer.so.8: {version: 8.9.1}
    finds: [error cudnn]
    first_fix: drop-stray-cudnn
    healthy:
      files: {/opt/stray/libcudnn_cnn_infer.so.8: {version: 8.9.7}}

  - name: The two libraries of cuBLAS come from different releases
    machine:
      variables: {LD_LIBRARY_PATH: /opt/stray}
      files:
        /usr/lib/libcublas.so.12: {version: 12.4.5, needed: [libcublasLt.so.12]}
        /usr/lib/libcublasLt.so.12: {version: 12.4.5}
        /opt/stray/libcublasLt.so.12: {version: 12.4.2}
    finds: [warning cublas]
    first_fix: drop-stray-cublas
    healthy:
      files: {/opt/stray/libcublasLt.so.12: {version: 12.4.5}}

  - name: The copy that loads lacks a symbol
    machine:
      variables: {LD_LIBRARY_PATH: /opt/old}
      files:
        /usr/lib/libcusparse.so.12:
          needed: [libnvJitLink.so.12]
          symbols: {imports: &function [{name: __nvJitLinkAddData_12_4}]}
        /usr/lib/libnvJitLink.so.12: {symbols: {defines: *function}}
        /opt/old/libnvJitLink.so.12: {}
    finds: [error symbol]
    says: which the libnvJitLink.so.12 that loads lacks
    first_fix: drop-older-library
    healthy:
      files: {/opt/old/libnvJitLink.so.12: {symbols: {defines: *function}}}

  - name: A program's library names a function that nothing has
    machine:
      files:
        /opt/app: {is_program: true, needed: [libhelper.so]}
        /usr/lib/libhelper.so: {symbols: {imports: [{name: on_start}]}}
      snapshot: {inventory: {environments: [{kind: file, name: app, path: /opt/app}]}}
    finds: [warning symbol]
    says: which no library that loads has
    healthy:
      files: {/usr/lib/libhelper.so: {symbols: {imports: [{name: on_start, weak: true}]}}}

  - name: The C++ library that loads lacks a symbol version
    machine:
      variables: {LD_LIBRARY_PATH: /opt/old}
      files:
        /usr/lib/libnccl.so.2:
          needed: [libstdc++.so.6]
          symbols: {versions_needed: {libstdc++.so.6: [GLIBCXX_3.4.30]}}
        /usr/lib/libstdc++.so.6: &recent {symbols: {versions_defined: [GLIBCXX_3.4.29, GLIBCXX_3.4.30]}}
        /opt/old/libstdc++.so.6: {symbols: {versions_defined: [GLIBCXX_3.4.29]}}
    finds: [error symbol-version]
    first_fix: drop-older-library
    healthy:
      files: {/opt/old/libstdc++.so.6: *recent}

  - name: The toolkit's headers are of another major version than its nvcc
    machine:
      files: {/usr/local/cuda/include/: {}}
      snapshot:
        inventory:
          toolkits: &toolkit
            - {root: /usr/local/cuda, nvcc: /usr/local/cuda/bin/nvcc, version: "12.4", nvcc_version: 12.4.131}
          headers: [{folder: /usr/local/cuda/include, component: cudart, version: "11.8"}]
    finds: [error toolkit]
    healthy: &own_headers
      snapshot: {inventory: {headers: [{folder: /usr/local/cuda/include, component: cudart, version: "12.4"}]}}

  - name: The toolkit's headers are of another minor version than its nvcc
    machine:
      files: {/usr/local/cuda/include/: {}}
      snapshot:
        inventory:
          toolkits: *toolkit
          headers: [{folder: /usr/local/cuda/include, component: cudart, version: "12.3"}]
    finds: [warning toolkit]
    healthy: *own_headers

  - name: A file under another release's name hides the true one
    machine:
      variables: {LD_LIBRARY_PATH: /opt/stray}
      files:
        /usr/lib/libcudart.so.12: {version: "12.4"}
        /opt/stray/libcudart.so.12: {soname: libcudart.so.11.0, version: "11.8"}
    finds: [error misnamed]
    first_fix: drop-misnamed-library
    healthy:
      files: {/usr/lib/libcudart.so.12: null}
