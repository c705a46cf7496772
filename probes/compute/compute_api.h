#pragma once

#include <cstdint>

#include "probes/child/nvidia_api.h"

// The NVIDIA functions that `cudavet test` calls. A test checks these declarations against NVIDIA's
// headers, if installed.
namespace cudavet::nvidia {

using Handle = void*;
using DevicePointer = std::uint64_t;
using Size = std::size_t;

template <class Type>
struct Call {
  using Function = Type;
  const char* symbol;
};

using MakesHandle = Call<Status(Handle*)>;

inline constexpr Call<CuInit> kInit{"cuInit"};
inline constexpr Call<WritesNumber> kDeviceGetCount{"cuDeviceGetCount"};
inline constexpr Call<CuDeviceGet> kDeviceGet{"cuDeviceGet"};
inline constexpr Call<Status(Status, const char**)> kGetErrorName{"cuGetErrorName"};
inline constexpr Call<Status(Status, const char**)> kGetErrorString{"cuGetErrorString"};
inline constexpr Call<Status(Handle*, CuDevice)> kPrimaryCtxRetain{"cuDevicePrimaryCtxRetain"};
inline constexpr Call<Status(Handle*, unsigned, CuDevice)> kCtxCreate{"cuCtxCreate_v2"};
inline constexpr Call<Status(Handle)> kCtxSetCurrent{"cuCtxSetCurrent"};
inline constexpr Call<Status()> kCtxSynchronize{"cuCtxSynchronize"};
inline constexpr Call<Status(DevicePointer*, Size)> kMemAlloc{"cuMemAlloc_v2"};
inline constexpr Call<Status(DevicePointer)> kMemFree{"cuMemFree_v2"};
inline constexpr Call<Status(void**, Size)> kMemAllocHost{"cuMemAllocHost_v2"};
inline constexpr Call<Status(void*)> kMemFreeHost{"cuMemFreeHost"};
inline constexpr Call<Status(DevicePointer, const void*, Size)> kMemcpyHtoD{"cuMemcpyHtoD_v2"};
inline constexpr Call<Status(DevicePointer, DevicePointer, Size)> kMemcpyDtoD{"cuMemcpyDtoD_v2"};
inline constexpr Call<Status(void*, DevicePointer, Size)> kMemcpyDtoH{"cuMemcpyDtoH_v2"};
inline constexpr Call<Status(Handle*, const void*)> kModuleLoadData{"cuModuleLoadData"};
inline constexpr Call<Status(Handle*, Handle, const char*)> kModuleGetFunction{
    "cuModuleGetFunction"};
inline constexpr Call<Status(Handle, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                             unsigned, Handle, void**, void**)>
    kLaunchKernel{"cuLaunchKernel"};
inline constexpr int kComputeMode = 20;

struct NvmlMemory {
  unsigned version = sizeof(NvmlMemory) | 2U << 24U;
  std::uint64_t total = 0;
  std::uint64_t reserved = 0;
  std::uint64_t free = 0;
  std::uint64_t used = 0;
};

inline constexpr Call<Status(const char*, NvmlDevice*)> kNvmlByBusId{
    "nvmlDeviceGetHandleByPciBusId_v2"};
inline constexpr Call<Status(NvmlDevice, NvmlMemory*)> kNvmlMemory{"nvmlDeviceGetMemoryInfo_v2"};
// Writes total, free and used memory. Memory that the driver reserves counts as used.
inline constexpr Call<Status(NvmlDevice, std::uint64_t*)> kNvmlOldMemory{"nvmlDeviceGetMemoryInfo"};
inline constexpr Call<Status(NvmlDevice, unsigned*, unsigned*)> kNvmlMigMode{
    "nvmlDeviceGetMigMode"};
inline constexpr Call<Status(NvmlDevice, unsigned*, void*)> kNvmlProcesses{
    "nvmlDeviceGetComputeRunningProcesses_v3"};

using Describes = Call<const char*(Status)>;

inline constexpr Describes kRuntimeErrorName{"cudaGetErrorName"};
inline constexpr Describes kRuntimeErrorString{"cudaGetErrorString"};
inline constexpr Call<WritesNumber> kRuntimeGetVersion{"cudaRuntimeGetVersion"};
inline constexpr Call<Status(int)> kSetDevice{"cudaSetDevice"};
inline constexpr Call<Status(void**, Size)> kMalloc{"cudaMalloc"};
inline constexpr Call<Status(void*, int, Size)> kMemset{"cudaMemset"};
inline constexpr Call<Status(void*, const void*, Size, int)> kMemcpy{"cudaMemcpy"};
inline constexpr Call<Status(void*)> kFree{"cudaFree"};
inline constexpr int kDeviceToHost = 2;

inline constexpr Describes kNvrtcErrorString{"nvrtcGetErrorString"};
inline constexpr Call<WritesPair> kNvrtcVersion{"nvrtcVersion"};
inline constexpr Call<Status(Handle*, const char*, const char*, int, const char* const*,
                             const char* const*)>
    kNvrtcCreate{"nvrtcCreateProgram"};
inline constexpr Call<Status(Handle, int, const char* const*)> kNvrtcCompile{"nvrtcCompileProgram"};
struct NvrtcProduct {
  Call<Status(Handle, Size*)> size;
  Call<Status(Handle, char*)> content;
};
inline constexpr NvrtcProduct kNvrtcLog{{"nvrtcGetProgramLogSize"}, {"nvrtcGetProgramLog"}};
inline constexpr NvrtcProduct kNvrtcPtx{{"nvrtcGetPTXSize"}, {"nvrtcGetPTX"}};
inline constexpr NvrtcProduct kNvrtcCubin{{"nvrtcGetCUBINSize"}, {"nvrtcGetCUBIN"}};
inline constexpr Status kNvrtcInvalidOption = 5;

inline constexpr MakesHandle kCublasCreate{"cublasCreate_v2"};
inline constexpr Call<Status(Handle)> kCublasDestroy{"cublasDestroy_v2"};
inline constexpr Call<WritesProperty> kCublasGetProperty{"cublasGetProperty"};
inline constexpr Call<Status(Handle, int, int, int, int, int, const float*, const float*, int,
                             const float*, int, const float*, float*, int)>
    kSgemm{"cublasSgemm_v2"};
// cuBLAS has no function to name its status codes before CUDA 11.4.
inline constexpr std::array<std::pair<Status, const char*>, 8> kCublasStatuses{
    {{1, "NOT_INITIALIZED"},
     {3, "ALLOC_FAILED"},
     {7, "INVALID_VALUE"},
     {8, "ARCH_MISMATCH"},
     {11, "MAPPING_ERROR"},
     {13, "EXECUTION_FAILED"},
     {14, "INTERNAL_ERROR"},
     {15, "NOT_SUPPORTED"}}};

struct AlgorithmTrial {
  int algorithm = 0;
  Status status = 0;
  float milliseconds = 0;
  Size memory = 0;
  std::array<int, 5> rest{};
};

inline constexpr Describes kCudnnErrorString{"cudnnGetErrorString"};
inline constexpr Call<void(char*, Size)> kCudnnLastError{"cudnnGetLastErrorString"};
inline constexpr Call<ReturnsNumber> kCudnnGetVersion{"cudnnGetVersion"};
inline constexpr MakesHandle kCudnnCreate{"cudnnCreate"};
inline constexpr MakesHandle kCreateTensor{"cudnnCreateTensorDescriptor"};
inline constexpr MakesHandle kCreateFilter{"cudnnCreateFilterDescriptor"};
inline constexpr MakesHandle kCreateConvolution{"cudnnCreateConvolutionDescriptor"};
inline constexpr Call<Status(Handle, int, int, int, int, int, int)> kSetTensor{
    "cudnnSetTensor4dDescriptor"};
inline constexpr Call<Status(Handle, int, int, int, int, int, int)> kSetFilter{
    "cudnnSetFilter4dDescriptor"};
inline constexpr Call<Status(Handle, int, int, int, int, int, int, int, int)> kSetConvolution{
    "cudnnSetConvolution2dDescriptor"};
inline constexpr Call<Status(Handle, Handle, const void*, Handle, const void*, Handle, Handle,
                             void*, int, int*, AlgorithmTrial*, void*, Size)>
    kFindAlgorithm{"cudnnFindConvolutionForwardAlgorithmEx"};
inline constexpr Call<Status(Handle, const void*, Handle, const void*, Handle, const void*, Handle,
                             int, void*, Size, const void*, Handle, void*)>
    kConvolutionForward{"cudnnConvolutionForward"};
inline constexpr int kNchw = 0;
inline constexpr int kFloat = 0;
inline constexpr int kCrossCorrelation = 1;

}  // namespace cudavet::nvidia
