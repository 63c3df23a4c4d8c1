#include "views/form/NumberBox.h"

#include "views/form/Variation.h"

#include <QLineEdit>

#include <cmath>

namespace footlight::views {

NumberBox::NumberBox(QWidget* parent)
    : QAbstractSpinBox(parent)
{
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] {
        m_isEdited = true;
        emit typed();
    });
}

void NumberBox::showNumber(std::optional<double> number, const QString& standIn)
{
    QLocale digits = locale();
    digits.setNumberOptions(QLocale::OmitGroupSeparator);
    const QString shown = number ? digits.toString(*number, 'g', 12) : QString();
    if (shown != lineEdit()->text())
        lineEdit()->setText(shown);
    m_isEdited = false;
    lineEdit()->setPlaceholderText(number ? QString() : standIn);
}

Result<double> NumberBox::typedNumber() const
{
    const QString entry = text().trimmed();
    bool isNumber = false;
    double number = QString(entry).replace(u',', u'.').toDouble(&isNumber);
    if (!isNumber)
        number = locale().toDouble(entry, &isNumber);
    if (isNumber && std::isfinite(number))
        return number;
    return Error{(entry.isEmpty() ? tr("Type a number.") : tr("“%1” is not a number.").arg(entry)).toStdString()};
}

Result<std::vector<double>> NumberBox::typedNumbers(std::size_t count, bool areWhole) const
{
    const Result<double> number = typedNumber();
    if (number)
        return std::vector<double>(count, *number);
    const std::optional<Variation> variation = Variation::read(text());
    if (count > 1 && variation)
        return variation->numbers(count, areWhole);
    if (count > 1)
        return Error{number.error().message + ' ' + tr("To vary it, type “3 to 7” or “random 3 to 7”.").toStdString()};
    return variation ? Error{tr("Select several sprites to vary a number across them.").toStdString()} : number.error();
}

QSize NumberBox::sizeHint() const
{
    return sizeForDigits(5);
}

QSize NumberBox::minimumSizeHint() const
{
    return sizeForDigits(3);
}

QSize NumberBox::sizeForDigits(int digits) const
{
    const int frame = buttonSymbols() == NoButtons ? 10 : 24;
    return {fontMetrics().horizontalAdvance(u'0') * digits + frame, QAbstractSpinBox::sizeHint().height()};
}

} // namespace footlight::views
