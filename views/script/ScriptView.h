#pragma once

#include "model/base/Ids.h"

#include <QWidget>

namespace footlight::views {

class Document;

/// The Script window. Typing reaches the document at each pause, and Undo is the document's.
class ScriptView : public QWidget {
    Q_OBJECT

public:
    explicit ScriptView(Document& document, QWidget* parent = nullptr);

    /// Shows a script member, or another member's cast member script, and takes the focus. Lines and columns count
    /// from 1, and zero means no particular place.
    void showScript(MemberId member, int line = 0, int column = 0);
};

} // namespace footlight::views
