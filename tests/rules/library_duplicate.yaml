code: library-duplicate
base:
  files:
    /usr/local/cuda/lib64/libcudart.so.12: {version: "12.4"}
    /opt/other/libcudart.so.12: {version: "12.3"}
cases:
  - name: Two copies are on disk
    finds: [info cudart]
    says: 2 copies of CUDA runtime
    healthy:
      files: {/opt/other/libcudart.so.12: null}

  - name: An audit lists the copies only if one of them loads
    machine: {audit: true, variables: {LD_LIBRARY_PATH: /opt/other}}
    finds: [info cudart]
    healthy: {variables: null}

  - name: An older copy loads in place of the toolkit's own
    machine:
      variables: {LD_LIBRARY_PATH: "/opt/other:/usr/local/cuda/lib64"}
      snapshot:
        inventory:
          toolkits: [{root: /usr/local/cuda, version: "12.4", library_folders: [/usr/local/cuda/lib64]}]
    finds: [warning older-copy-wins, info cudart]
    says: 12.3 loads in place of the toolkit's own 12.4
    first_fix: drop-older-cuda-runtime
    healthy:
      files: {/opt/other/libcudart.so.12: null}
