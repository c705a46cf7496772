#pragma once

#include "cli/output/script/command.h"
#include "resolver/model/variables.h"

// Settings of variables, as the lines of a file that is sourced. Sourcing it again changes nothing.
namespace cudavet {

Strings shell_settings(const Settings& settings);
Strings fish_settings(const Settings& settings);
Strings powershell_settings(const Settings& settings);
Strings typed_powershell_settings(const Settings& settings);
// In Lua. Lmod turns a Tcl modulefile into Lua without quoting its paths.
Strings module_settings(const Settings& settings);

// Shorter, to be typed once.
Strings typed_settings(const Settings& settings);

// The settings that bring an install into use. Of the other names that builds know it by, those in
// `present` are set too, since they would go on naming the old one.

// As `libraries`, it asks for the settings of Windows.
inline constexpr const char* kWindowsLibraries = "\\bin";

Settings toolkit_settings(const Word& prefix, const std::string& libraries,
                          const Variables& present);
Settings cudnn_settings(const Word& prefix, const std::string& libraries, const Variables& present);

}  // namespace cudavet
