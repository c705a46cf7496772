#pragma once

#include "resolver/model/snapshot.h"
#include "resolver/util/strings.h"

namespace cudavet {

// Removes names and identifiers from a snapshot's strings. Equal strings stay equal, so that the
// snapshot can still be replayed.
class Redaction {
 public:
  Redaction(const Snapshot& snapshot, const std::string& home, const std::string& user,
            const std::string& host);

  std::string operator()(std::string value);

 private:
  void hide_homes(std::string& value);
  void hide_identifiers(std::string& value) const;

  std::string home_;
  std::vector<std::pair<std::string, const char*>> words_;
  Strings uuids_;
  Strings owners_of_homes_;
};

}  // namespace cudavet
