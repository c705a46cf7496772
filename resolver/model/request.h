#pragma once

#include <optional>
#include <string>
#include <vector>

#include "resolver/model/codes.h"
#include "resolver/model/requirement.h"

namespace cudavet {

// An operand of `plan`, or a line of a requirements file.
struct PackageRequest {
  Requirement requirement;  // its name is empty for a folder or an address that names no package
  Strings arguments;        // the same, as pip takes it
  std::string origin;       // file:line; empty for an operand
  Strings hashes;
  bool is_constraint = false;  // it binds the package without asking for it
  Strings build_options;       // --config-settings=KEY=VALUE and the like, which hold for it alone
};

// Where a requirements file tells pip to look.
struct IndexOption {
  std::string flag;  // --index-url, --extra-index-url, --find-links, or another that pip takes
  std::string value;

  bool operator==(const IndexOption&) const = default;
};

// An address with a password or a token in it. The request holds ${variable} in its place.
struct SecretAddress {
  std::string variable;
  std::string masked;
  std::string file;  // the absolute path of the file that holds it, if one does
};

// What the user asks of a Snapshot.
struct Request {
  // Only what loads counts. What a build would pick, and whether the GPU starts, do not.
  bool only_loading = false;
  // Something is to be installed, so a toolkit or cuDNN that was merely found binds nothing.
  bool plans_install = false;
  std::vector<PackageRequest> packages;
  std::vector<IndexOption> index_options;
  std::vector<SecretAddress> secrets;
  Strings requirement_files;  // all that were read, the included ones too
  Strings keep;               // components that no fix may change
  std::vector<Code> ignored;
  bool no_admin = false;
  bool variables_only = false;  // a fix may change nothing else
  bool no_gpu = false;
  bool fail_on_warning = false;
};

}  // namespace cudavet
