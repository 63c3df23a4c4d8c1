#pragma once

#include "dialogs/FormDialog.h"

namespace footlight::dialogs {

/// Edits the stage's size and color and the tempo, as one undo step. Make it with `new` and call `open`; it deletes
/// itself when it closes.
class MovieDialog : public FormDialog {
    Q_OBJECT

public:
    MovieDialog(views::Document& document, media::MediaCache& media, QWidget* parent);
};

} // namespace footlight::dialogs
