#pragma once

#include "model/movie/TextRuns.h"
#include "views/stage/TextFonts.h"

#include <QFrame>

class QComboBox;
class QTextCharFormat;
class QTextEdit;
class QToolButton;

namespace footlight::views {

class ColorButton;
class Document;

/// The controls that float by a text while it is typed in. They style its selection, or else what is typed next.
class TextFormatBar : public QFrame {
    Q_OBJECT

public:
    /// `editor` must outlive it.
    TextFormatBar(QTextEdit& editor, Document& document, const QList<FontChoice>& fonts, QWidget* parent);

    /// The control that this key works, or null.
    QAction* actionFor(const QKeyEvent& key) const;
    /// Shows the style at the caret, above a box in its parent or else wherever there is room.
    void follow(const QRect& box);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addFontControls(const QList<FontChoice>& fonts);
    void addLetterControls();
    void addParagraphControls();
    QAction* addSwitch(const QString& name, const QString& text, Qt::Key key = Qt::Key_unknown);
    QToolButton* addMenu(const QString& name, const QString& text);
    void addControl(QWidget* control);
    void showStyle();

    movie::TextRun presentStyle() const;
    /// The selection keeps every property that `change` does not set.
    void restyle(const std::function<void(QTextCharFormat&)>& change);
    void restyleParagraphs(const std::function<void(movie::ParagraphStyle&)>& change);
    void enterSize();
    void askForLink();
    void setLink(const QString& typed);
    void giveFocusBack();

    QTextEdit& m_editor;
    Document& m_document;
    QComboBox* m_font = nullptr;
    QComboBox* m_size = nullptr;
    ColorButton* m_color = nullptr;
    QAction* m_bold = nullptr;
    QAction* m_italic = nullptr;
    QAction* m_underline = nullptr;
    QAction* m_link = nullptr;
    QAction* m_bullets = nullptr;
    QAction* m_numbers = nullptr;
    QToolButton* m_alignment = nullptr;
    QToolButton* m_spacing = nullptr;
    QList<std::pair<QKeyCombination, QAction*>> m_keys;
};

} // namespace footlight::views
