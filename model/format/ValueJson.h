#pragma once

#include "model/format/ObjectReader.h"

#include <functional>

/// Parameter values and references to members, to and from JSON.
namespace footlight::format {

/// Gives the id of the member, present or missing, in a slot.
using MemberFinder = std::function<MemberId(Slot)>;

struct Finders {
    MemberFinder member;
    std::function<SpanId(Channel, Frame)> sprite;
};

/// Reads the member's number at `key` and its cast at `castLib`. Number 0 is no member. None when the key is absent.
std::optional<MemberId> readReference(ObjectReader& object, std::string_view key, const MemberFinder& find);

/// Adds those keys to the object. A missing member whose slot has since been filled is written as no member.
void writeReference(Json& object, const char* key, const movie::Movie& movie, MemberId member);

Literal readValue(const Node& node, const Finders& find);
Json valueJson(const movie::Movie& movie, const Literal& literal);

} // namespace footlight::format
