#pragma once

#include "model/runtime/scene/DisplayList.h"

#include <map>

namespace footlight::views {

/// How behaviors with a showWhileEditing handler make their sprites look. It remembers, because asking means running
/// them.
class EditingLooks {
public:
    /// The picture of the frame with those looks in it. None if no sprite has one.
    std::optional<runtime::DisplayList> appliedTo(const runtime::DisplayList& picture, const movie::Movie& movie,
                                                  runtime::MediaSource& media, Frame frame);

private:
    struct Known {
        std::shared_ptr<const movie::Member> script;
        movie::Attachment attachment;
        runtime::DisplayItem authored;
        std::optional<runtime::DisplayItem> look;
    };

    bool hasLook(const std::shared_ptr<const movie::Member>& script);

    std::map<MemberId, std::pair<std::shared_ptr<const movie::Member>, bool>> m_scripts;
    std::map<SpanId, Known> m_known;
};

} // namespace footlight::views
