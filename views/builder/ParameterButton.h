#pragma once

#include <QToolButton>

#include <optional>

class QCheckBox;
class QLineEdit;

namespace footlight::views {

/// Stands after a value in a rule, and is lit while that is a parameter. Its pop-up makes it one, and labels it.
class ParameterButton : public QToolButton {
    Q_OBJECT

public:
    /// `suggestion` is the label that a new parameter starts with.
    ParameterButton(const std::optional<std::string>& label, const std::string& suggestion, bool isAlwaysOn,
                    QWidget* parent);

    /// None unless the value is a parameter.
    std::optional<std::string> label() const;

signals:
    void changed();

private:
    /// Only the check box decides whether it is lit.
    void nextCheckState() override {}
    void showState();

    QCheckBox* m_isParameter;
    QLineEdit* m_label;
};

} // namespace footlight::views
