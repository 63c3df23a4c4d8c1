#pragma once

#include "model/base/PropertySpec.h"
#include "model/movie/Movie.h"

#include <set>

namespace footlight::runtime {

/// One step that gives a parameter, on every sprite, the values that were stored for a property that has gone.
struct CarryOver {
    MemberId script;
    std::string from;
    PropertySpec to;

    bool operator==(const CarryOver&) const = default;
};

/// A value that a sprite keeps for a property that its behavior no longer has, as after a renaming.
struct OrphanedValue {
    movie::Parameter stored;
    std::vector<CarryOver> choices; ///< To each parameter that could take it.
    /// The parameter that seems to have taken the property's place: it has no value here yet, and no other is as
    /// likely.
    std::optional<CarryOver> likeliest;

    bool operator==(const OrphanedValue&) const = default;
};

/// `properties` are the folded names that the script declares.
std::vector<OrphanedValue> orphanedValuesOf(const movie::Attachment& attachment, std::span<const PropertySpec> specs,
                                            const std::set<std::string>& properties);

movie::Movie carryOver(const movie::Movie& movie, const CarryOver& step);

} // namespace footlight::runtime
