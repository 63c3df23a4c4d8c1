#pragma once

#include "model/runtime/checks/OrphanedValues.h"
#include "model/runtime/probe/BehaviorDescriber.h"
#include "views/behaviors/BehaviorProperties.h"
#include "views/drops/Attaching.h"

#include <QString>

namespace footlight::views {

/// What a behavior says about itself for some attachments of it.
struct BehaviorReport {
    runtime::BehaviorDescription description; ///< For the first attachment.
    std::vector<DescribedAttachment> attachments;
    QString problem; ///< Why its parameters may be unknown, in a sentence. Empty when all is well.

    /// Runs the behavior's handlers for each attachment, or until they first go wrong. There must be at least one.
    static BehaviorReport ask(runtime::BehaviorDescriber& behaviors, const movie::Movie& movie,
                              runtime::MediaSource& media, const std::vector<movie::AttachmentRef>& refs,
                              Frame playhead);

    /// The described parameters; for a script that could describe none, the stored values.
    Subject subject(const movie::Movie& movie) const;
    /// Those of the first attachment that has any. None while the script is broken.
    std::vector<runtime::OrphanedValue> orphans(const movie::Movie& movie) const;
};

/// The tooltip, or else the description's first line.
QString summaryOf(const runtime::BehaviorDescription& description);

} // namespace footlight::views
