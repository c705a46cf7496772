#pragma once

#include "resolver/knowledge/row.h"

// Rows that describe where a component is installed from.
namespace cudavet {

// The base URL that --mirror replaces.
inline constexpr std::string_view kNvidiaDownloads =
    "https://developer.download.nvidia.com/compute";

struct CondaPackage : Row {
  std::string component;
  Version version;
  MaybeVersion built_for;
  Strings specs;

  std::string key() const {
    return component + " " + version.str() + (built_for ? " " + built_for->str() : "");
  }
  void fields(auto& field) { CUDAVET_KEYS(component, version, built_for, specs); }
};

struct RunfileUsage : Row {
  VersionRange cuda;
  std::string prefix_flag;

  std::string key() const { return cuda.str(); }
  void fields(auto& field) { CUDAVET_KEYS(cuda, prefix_flag); }
};

struct DriverPackage : Row {
  std::string distro;
  Version branch;
  std::string package;
  MaybeText open_package;
  MaybeText repository;  // none: the distribution's own
  MaybeText module;      // dnf's stream
  MaybeText open_module;
  Strings prerequisites;  // {kernel} stands for the running kernel's release

  std::string key() const { return distro + " " + branch.str(); }
  void fields(auto& field) {
    CUDAVET_KEYS(distro, branch, package, open_package, repository, module, open_module,
                 prerequisites);
  }
};

struct Manifests : Row {
  std::string product;
  std::vector<Version> labels;

  std::string key() const { return labels.empty() ? product : product + " " + labels[0].str(); }
  void fields(auto& field) { CUDAVET_KEYS(product, labels); }
};

struct RedistComponent : Row {
  std::string name;  // may end in *
  std::string role;
  Strings parts;  // required to load or run, so installed with it
  Strings needs;  // it is of little use without them

  std::string key() const { return name; }
  void fields(auto& field) { CUDAVET_KEYS(name, role, parts, needs); }
};

// NVIDIA's packages for one distribution and its rebuilds.
struct Repository : Row {
  std::string folder;
  Strings distros;
  std::string manager;
  std::map<std::string, std::string> arches;  // machine architecture -> folder name
  MaybeText keyring;
  MaybeRange cuda;
  MaybeRange cudnn;

  std::string key() const { return folder; }
  void fields(auto& field) { CUDAVET_KEYS(folder, distros, manager, arches, keyring, cuda, cudnn); }
};

struct RepositoryCudnn : Row {
  Version version;
  Version built_for;
  Strings apt;
  Strings dnf;

  std::string key() const { return version.str() + " for CUDA " + built_for.str(); }
  void fields(auto& field) { CUDAVET_KEYS(version, built_for, apt, dnf); }
};

struct CompilerPackage : Row {
  std::string distro;
  Version gcc;
  Strings packages;
  std::string compiler;

  std::string key() const { return distro + " " + gcc.str(); }
  void fields(auto& field) { CUDAVET_KEYS(distro, gcc, packages, compiler); }
};

// The tags nvidia/cuda:CUDA-devel-SYSTEM.
struct BaseImage : Row {
  Version cuda;
  Strings systems;

  std::string key() const { return cuda.str(); }
  void fields(auto& field) { CUDAVET_KEYS(cuda, systems); }
};

}  // namespace cudavet
