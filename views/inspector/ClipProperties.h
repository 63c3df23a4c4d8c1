#pragma once

#include "model/runtime/scene/DisplayList.h"
#include "views/form/Subject.h"

namespace footlight::views {

/// Something of a part that its clip could offer to each use.
struct Offerable {
    PropertySpec spec; ///< Its default is the part's present value.
    int behavior = -1; ///< None for the part's words or picture.
};

/// For a part of the movie's present score.
std::vector<Offerable> offerablesOf(const movie::Movie& movie, runtime::MediaSource& media, const movie::Span& part);

/// What the clip offers. Each key is a label, and each default is the clip's own value.
std::vector<PropertySpec> offeredBy(const movie::Movie& movie, runtime::MediaSource& media, MemberId clip);

/// The clip that all these sprites show, or null.
std::shared_ptr<const movie::Member> clipShownBy(const movie::Movie& movie, const std::vector<SpanId>& sprites);

/// How these uses of the clip play it, and their own values for what it offers.
Subject clipUseSubject(const movie::Clip& clip, const std::vector<PropertySpec>& offered,
                       const std::vector<SpanId>& uses);

} // namespace footlight::views
