#pragma once

#include "views/form/StageLink.h"

class QToolButton;

namespace footlight::views {

/// A button that has the place pointed at on the stage, and stays down until then.
QToolButton* pickButton(StageLink& link, const std::shared_ptr<const Place>& place,
                        const std::function<void(const Literal&)>& answer, QWidget* parent);

} // namespace footlight::views
