#pragma once

#include "views/form/PropertyEditor.h"

#include <QCoreApplication>

class QPushButton;

namespace footlight::views {

/// A button that shows a key and, once clicked, takes the next one pressed. Escape gives up, so a menu beside it has
/// that key, the other named ones, and none.
class KeyEditor final : public PropertyEditor {
    Q_DECLARE_TR_FUNCTIONS(KeyEditor)

public:
    KeyEditor(const PropertySpec& spec, FormContext context, QWidget* parent);

private:
    void display() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    void take(const QKeyEvent& press);

    QPushButton* m_button;
};

} // namespace footlight::views
