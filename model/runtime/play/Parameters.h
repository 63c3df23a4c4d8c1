#pragma once

#include "model/base/PropertySpec.h"
#include "model/movie/Movie.h"

namespace footlight::runtime {

/// The value that a property has until one is chosen: its default, brought to its kind and among its choices. A member
/// default that names no suitable member gives the first suitable one, and with none the default itself.
Literal initialValue(const movie::Movie& movie, const PropertySpec& spec);

/// What the attachment stores for the property, or else its initial value.
Literal presentValue(const movie::Movie& movie, const movie::Attachment& attachment, const PropertySpec& spec);

/// False for a parameter, one of `specs`, whose `shownWhen` fails. One that was changed from its default, or that
/// points at a sprite, is always shown: nothing that a designer has set goes out of sight.
bool isShown(const movie::Movie& movie, const movie::Attachment& attachment, const PropertySpec& spec,
             std::span<const PropertySpec> specs);

/// Whether the value stands for no sprite, member, message or key.
bool isNothingChosen(const Literal& value, const PropertySpec& spec);
/// The label of the parameter, or the name of the behavior, that leaves this parameter with no effect. Empty if none
/// does.
std::string overriderOf(const movie::Movie& movie, const movie::Span& span, const movie::Attachment& attachment,
                        const PropertySpec& spec, std::span<const PropertySpec> specs);

/// The values as a property list with symbols for keys.
Literal asProps(const std::vector<movie::Parameter>& parameters);

/// Lingo that `readLiteral` reads back as the same value.
std::string literalText(const movie::Movie& movie, const Literal& literal);

} // namespace footlight::runtime
