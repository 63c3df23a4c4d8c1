#pragma once

#include "views/form/PropertyEditor.h"

#include <QCoreApplication>

class QComboBox;

namespace footlight::views {

/// A menu of the messages that the movie's scripts answer, in which another may be typed.
class MessageEditor final : public PropertyEditor {
    Q_DECLARE_TR_FUNCTIONS(MessageEditor)

public:
    MessageEditor(const PropertySpec& spec, FormContext context, QWidget* parent);

private:
    void display() override;
    Result<Values> typedValues() const override;

    void listMessages();

    QComboBox* m_menu;
    std::optional<movie::Movie> m_listedFrom;
};

} // namespace footlight::views
