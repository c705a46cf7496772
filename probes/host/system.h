#pragma once

#include <string>

#include "probes/disk/disk.h"
#include "probes/host/context.h"
#include "resolver/model/environment.h"
#include "resolver/model/loader_config.h"
#include "resolver/model/snapshot.h"
#include "resolver/model/variables.h"

namespace cudavet {

// The operating system, its distribution and kernel, and whether this is a container.
void probe_system(const ProbeContext& context, Host& host);

struct Place {
  std::string path;
  std::string found_via;  // LD_LIBRARY_PATH, CUDA_HOME, conda, --scan...
};

// Where this system's installers put things.
struct UsualPlaces {
  std::vector<Place> prefixes;
  std::vector<Place> folders;  // of libraries
  Strings conda;               // what may be its environments
};

UsualPlaces usual_places(const ProbeContext& context);

// micromamba, mamba or conda, whichever is on PATH.
std::string find_conda(const ProbeContext& context);

// A path that the user typed, as the disk knows it. Under a sysroot it may be given from inside or
// from outside.
std::string path_inside(Disk& disk, const LoaderConfig& loader, const std::string& typed);

// The first executable called `name` in an absolute entry of PATH.
std::string find_program(const ProbeContext& context, const std::string& name);

// The value of `key` in lines of the form "key<separator>value", without quotes.
std::string field_in(std::string_view content, std::string_view key, char separator);

// Learns the loader's built-in folders and tokens from ld.so's own bytes, so that it works for a
// sysroot too. On Windows it asks the system. Also sets `host`'s architecture and glibc.
LoaderConfig probe_loader(Disk& disk, Host& host);

// The lines that add to LD_LIBRARY_PATH in the shells' start-up files, in what those source, and in
// the activation scripts of conda and of virtual environments. They are read, never run, so a line
// whose value comes from a command is missed. On Windows, the registry's two values of PATH.
std::vector<PathSetting> find_path_settings(const ProbeContext& context);

// What /proc says of another process. Each throws InputError if it may not be read.
Environment read_running_process(int pid);
// As they were when it started.
Variables variables_of_process(int pid);
// The folder through which its files are seen, if it lives in a container; else empty.
std::string root_of_process(int pid);

// The variables that an unpacked image starts with: those in the config.json of an OCI bundle, of
// which the sysroot is the root, or those that Apptainer took over from Docker. Nothing is run.
std::optional<Variables> variables_of_image(Disk& disk);

// 36.4.3, from "# R36 (release), REVISION: 4.3, ...".
MaybeVersion l4t_release(Disk& disk);

// A Jetson's own GPU, which is on no bus before Thor.
Gpu integrated_gpu(const ProbeContext& context);

}  // namespace cudavet
