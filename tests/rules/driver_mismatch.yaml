code: driver-mismatch
base:
  gpus: [H100]
  module: 570.124.06
  files:
    /usr/lib/libcuda.so.1: {version: 570.124.06}
cases:
  - name: The driver was updated with no reboot
    machine:
      files: {/usr/lib/libcuda.so.1: {version: 570.211.01}}
    finds: [error module-not-reloaded]
    first_fix: reboot
    healthy: {module: 570.211.01}

  - name: Only NVML is of another release
    machine:
      files: {/usr/lib/libnvidia-ml.so.1: {version: 570.211.01}}
    finds: [error module-not-reloaded]
    says: libnvidia-ml.so.1
    healthy:
      files: {/usr/lib/libnvidia-ml.so.1: {version: 570.124.06}}

  - name: The module refuses a library whose version is not known
    machine:
      files: {/usr/lib/libcuda.so.1: {version: null}}
      cuinit: {library: /usr/lib/libcuda.so.1, init_status: 803}
    finds: [error module-not-reloaded]
    says: from another driver
    healthy: {cuinit: {init_status: 0}}

  - name: A stray copy is on the search path
    machine:
      variables: {LD_LIBRARY_PATH: /opt/stray}
      files: {/opt/stray/libcuda.so.1: {version: 570.211.01}}
    finds: [error shadowed]
    first_fix: drop-stray-driver-library
    healthy:
      files: {/opt/stray/libcuda.so.1: {version: 570.124.06}}

  - name: A copy of the forward-compatibility libraries loads on a GeForce
    machine:
      gpus: [RTX 4090]
      variables: {LD_LIBRARY_PATH: /opt/copied}
      files: {/opt/copied/libcuda.so.1: {version: 575.57.08, kernel_branches: ["570"]}}
    finds: [error shadowed]
    first_fix: drop-stray-driver-library
    healthy: {gpus: [H100]}

  - name: Under WSL a Linux driver's library hides that of Windows
    machine:
      stated: {os: wsl}
      variables: {LD_LIBRARY_PATH: "/opt/stray:/usr/lib/wsl/lib"}
      files:
        /usr/lib/libcuda.so.1: null
        /usr/lib/wsl/lib/libcuda.so.1: {}
        /opt/stray/libcuda.so.1: {version: 570.124.06}
    finds: [error wsl]
    first_fix: drop-stray-driver-library
    healthy:
      variables: {LD_LIBRARY_PATH: "/usr/lib/wsl/lib:/opt/stray"}

  - name: On Windows a copy in the working folder hides the driver's own
    machine:
      module: "573.76"
      files: null
      snapshot:
        host: {os: windows, distro: null, glibc: null}
        loader:
          default_folders: ['C:\System32']
          working_folder: 'C:\work'
          windows: {system_folder: 'C:\System32', safe_mode: false}
        files:
          paths:
            'C:\System32\nvcuda.dll': {kind: regular, real_path: 'C:\System32\nvcuda.dll', identity: own}
            'C:\work\nvcuda.dll': {kind: regular, real_path: 'C:\work\nvcuda.dll', identity: stray}
          elf:
            'C:\System32\nvcuda.dll': {soname: nvcuda.dll}
            'C:\work\nvcuda.dll': {soname: nvcuda.dll}
        inventory:
          libraries:
            - {path: 'C:\System32\nvcuda.dll', soname: nvcuda.dll, stem: libcuda, component: libcuda}
            - {path: 'C:\work\nvcuda.dll', soname: nvcuda.dll, stem: libcuda, component: libcuda}
    finds: [warning shadowed]
    healthy:
      snapshot: {loader: {windows: {safe_mode: true}}}
