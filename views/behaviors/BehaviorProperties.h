#pragma once

#include "model/movie/score/BehaviorEdits.h"
#include "views/form/Subject.h"

/// A behavior's parameters, as something that a form edits.
namespace footlight::views {

/// An attachment with the parameters that its behavior describes for it. Defaults may differ from sprite to sprite.
struct DescribedAttachment {
    movie::AttachmentRef ref;
    std::shared_ptr<const std::vector<PropertySpec>> specs;
};

/// The rows are the first attachment's. A parameter without a stored value shows its default.
Subject behaviorSubject(const std::vector<DescribedAttachment>& attachments);

/// Rows for the values that an attachment stores, for when its script cannot describe them.
Subject storedValuesSubject(const movie::Movie& movie, const std::vector<movie::AttachmentRef>& attachments);

} // namespace footlight::views
