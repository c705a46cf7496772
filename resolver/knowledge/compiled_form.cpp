#include "resolver/knowledge/storage.h"

#define CEREAL_SIZE_TYPE std::uint32_t
#include <boost/interprocess/streams/bufferstream.hpp>
#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

namespace cudavet {

template <Spelled T>
void save(cereal::BinaryOutputArchive& archive, const T& value) {
  archive(std::string(value.str()));
}

template <Spelled T>
void load(cereal::BinaryInputArchive& archive, T& value) {
  std::string spelling;
  archive(spelling);
  value = T::parse(spelling).value();
}

template <class Archive, HasFields T>
void serialize(Archive& archive, T& record) {
  auto field = [&](const char* /*key*/, auto& value) { archive(value); };
  record.fields(field);
  if constexpr (std::is_base_of_v<Row, T>) archive(record.source, record.note);
}

namespace {

// For each lazy table, the offset and size of each group in the bytes that follow the index.
using GroupIndex =
    std::map<std::string, std::map<std::string, std::pair<std::uint32_t, std::uint32_t>>>;

template <class T>
std::vector<T> unpack(std::string_view bytes) {
  boost::interprocess::ibufferstream stream(bytes.data(), bytes.size());
  std::vector<T> rows;
  cereal::BinaryInputArchive{stream}(rows);
  return rows;
}

}  // namespace

std::string to_compiled_form(KnowledgeBase kb) {
  std::ostringstream head;
  std::ostringstream packed;
  GroupIndex index;
  cereal::BinaryOutputArchive archive(head);
  kb.small_tables([&](const char* /*name*/, auto& rows) { archive(rows); });
  kb.lazy_tables([&]<class T>(const char* name, LazyTable<T>& table) {
    std::map<std::string, std::vector<T>> groups;
    for (const T& row : table.rows()) groups[std::string(row.group())].push_back(row);
    for (const auto& [group, rows] : groups) {
      const auto offset = static_cast<std::uint32_t>(packed.tellp());
      cereal::BinaryOutputArchive{packed}(rows);
      index[name][group] = {offset, static_cast<std::uint32_t>(packed.tellp()) - offset};
    }
  });
  archive(index);
  return head.str() + packed.str();
}

KnowledgeBase from_compiled_form(std::string_view bytes) {
  boost::interprocess::ibufferstream stream(bytes.data(), bytes.size());
  cereal::BinaryInputArchive archive(stream);
  KnowledgeBase kb;
  GroupIndex index;
  kb.small_tables([&](const char* /*name*/, auto& rows) { archive(rows); });
  archive(index);
  bytes.remove_prefix(static_cast<std::size_t>(stream.tellg()));
  kb.lazy_tables([&]<class T>(const char* name, LazyTable<T>& table) {
    typename LazyTable<T>::Packed groups;
    for (const auto& [group, place] : index[name])
      groups.emplace(group, bytes.substr(place.first, place.second));
    table = {std::move(groups), unpack<T>};
  });
  return kb;
}

}  // namespace cudavet
