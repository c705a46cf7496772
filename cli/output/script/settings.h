#pragma once

#include "cli/output/script/command.h"
#include "resolver/model/variables.h"

// Renders settings as the lines of a file to be sourced. Sourcing it twice changes nothing.
namespace cudavet {

Strings shell_settings(const Settings& settings);
Strings fish_settings(const Settings& settings);
Strings powershell_settings(const Settings& settings);
Strings typed_powershell_settings(const Settings& settings);
// A Lua modulefile. Not Tcl, because Lmod converts Tcl to Lua without quoting paths.
Strings module_settings(const Settings& settings);

// A shorter form, to be typed once.
Strings typed_settings(const Settings& settings);

// The settings that activate an install. Other variables that builds use to find it are also set if
// they are in `present`, since they would still point at the old install.

// Pass this as `libraries` to get the Windows settings.
inline constexpr const char* kWindowsLibraries = "\\bin";

Settings toolkit_settings(const Word& prefix, const std::string& libraries,
                          const Variables& present);
Settings cudnn_settings(const Word& prefix, const std::string& libraries, const Variables& present);

}  // namespace cudavet
