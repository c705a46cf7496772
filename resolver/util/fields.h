#pragma once

#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/stringize.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>

// A record lists its keys once. Each reader and writer passes in its own `field` callback.

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are members.
#define CUDAVET_FIELD(unused, record, member) field(BOOST_PP_STRINGIZE(member), record.member);
// NOLINTEND(bugprone-macro-parentheses)

// Calls field("member", record.member) for each member.
#define CUDAVET_EACH_FIELD(record, ...) \
  BOOST_PP_SEQ_FOR_EACH(CUDAVET_FIELD, record, BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))

// For use in a member function, where each key has the same name as its member.
#define CUDAVET_KEYS(...) CUDAVET_EACH_FIELD((*this), __VA_ARGS__)
