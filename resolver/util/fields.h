#pragma once

#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/stringize.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>

// A record lists its keys once, and each reader and writer passes its own `field` over the list.

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are members.
#define CUDAVET_FIELD(unused, record, member) field(BOOST_PP_STRINGIZE(member), record.member);
// NOLINTEND(bugprone-macro-parentheses)

// Calls field("member", record.member) for each member.
#define CUDAVET_EACH_FIELD(record, ...) \
  BOOST_PP_SEQ_FOR_EACH(CUDAVET_FIELD, record, BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))

// Inside a member function, for the keys that have their members' names.
#define CUDAVET_KEYS(...) CUDAVET_EACH_FIELD((*this), __VA_ARGS__)
