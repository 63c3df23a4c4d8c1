#pragma once

#include "model/movie/Member.h"
#include "views/stage/TextFonts.h"

#include <QPointer>
#include <QTextEdit>
#include <QTimer>

namespace footlight::views {

class StageScene;
class TextFormatBar;

/// A clear box over a text sprite in which its words are typed. The stage goes on drawing the sprite, with those words,
/// so they wrap and look exactly as they will play. They reach the movie as one undo step when the box loses the
/// keyboard or Escape is pressed, and then it deletes itself.
class TextOverlay : public QTextEdit {
    Q_OBJECT

public:
    /// The span must show a text in the scene.
    TextOverlay(StageScene& scene, SpanId span, QWidget* viewport);
    ~TextOverlay() override;

    void commit();
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    /// Enter, and the keys that end a list or a link. False for those that Qt can be left to.
    bool takeEditingKey(const QKeyEvent& event);
    void followFocus(const QWidget* now);
    QString typedText() const;
    /// Counts whole characters, as the movie does, up to a position of the cursor.
    int characterAt(int position) const;
    Rect caretRect() const;
    void moveCaret(Point point, bool selects);
    void moveCaretToPointer(const QMouseEvent& event, bool selects);
    void readTyping();
    /// Scrolls to the caret first.
    void showCaret();
    void showTyping();
    void dismiss();

    StageScene& m_scene;
    SpanId m_span; ///< None once the box is done with.
    movie::Member m_member; ///< As it is shown.
    QList<FontChoice> m_fonts;
    QPointer<TextFormatBar> m_bar;
    QString m_preedit; ///< What an input method is still composing.
    QTransform m_toBox; ///< From the text's own coordinates to this widget's.
    QTimer m_blink;
    bool m_showsCaret = true;
};

} // namespace footlight::views
