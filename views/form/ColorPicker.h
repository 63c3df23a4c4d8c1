#pragma once

#include "model/base/Color.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace footlight::views {

class ColorField;
class ColorPatch;
class Document;
class Eyedropper;

/// The popup from which every color in the editor is chosen. It deletes itself when it closes.
class ColorPicker : public QFrame {
    Q_OBJECT

public:
    ColorPicker(Document& document, Color color, QWidget* parent);

    /// Beneath the parent, or else above it.
    void popUp();

signals:
    /// A drag that has started ends with `chosen` or `dragCancelled`.
    void dragStarted();
    void dragged(footlight::Color color);
    void dragCancelled();
    /// It stays open after a drag, so this may come more than once.
    void chosen(footlight::Color color);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    void connectParts();
    void fill(QGridLayout& grid, const std::vector<Color>& colors);
    void showSwatches();
    void showColor(Color color);
    void choose(Color color);
    void chooseAndClose(Color color);
    void enterCode();
    bool cancelDrag();

    Document& m_document;
    Color m_chosen;
    ColorField* m_field;
    Eyedropper* m_eyedropper;
    QToolButton* m_pick;
    ColorPatch* m_sample;
    QLineEdit* m_code;
    QLabel* m_problem;
    QToolButton* m_add;
    QToolButton* m_remove;
    QLabel* m_noSwatches;
    QGridLayout* m_swatches = nullptr;
};

} // namespace footlight::views
