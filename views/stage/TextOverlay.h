#pragma once

#include "model/base/Ids.h"

#include <QTextEdit>

namespace footlight::runtime {
struct DisplayItem;
}

namespace footlight::views {

class Document;
class StageScene;

/// A box over a text sprite in which its words are typed. They reach the movie as one undo step when the box loses the
/// keyboard or Escape is pressed, and then it deletes itself.
class TextOverlay : public QTextEdit {
    Q_OBJECT

public:
    /// The item's member must be a text.
    TextOverlay(const StageScene& scene, const runtime::DisplayItem& item, QWidget* viewport);

    void commit();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void dismiss();

    Document& m_document;
    MemberId m_member; ///< None once the box is done with.
};

} // namespace footlight::views
