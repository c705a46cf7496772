#pragma once

#include "resolver/knowledge/storage.h"

namespace cudavet::test {

inline const KnowledgeBase& kb() {
  static const KnowledgeBase kBuiltIn = built_in_knowledge_base();
  return kBuiltIn;
}

}  // namespace cudavet::test
