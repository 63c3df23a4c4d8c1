#pragma once

#include "dialogs/FormDialog.h"

namespace footlight::dialogs {

/// Sets how the selected sprites get from keyframe to keyframe, beside a picture of the first one's path.
class TweeningDialog : public FormDialog {
    Q_OBJECT

public:
    TweeningDialog(views::Document& document, media::MediaCache& media, QWidget* parent);
};

} // namespace footlight::dialogs
