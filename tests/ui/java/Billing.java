import com.fasterxml.jackson.annotation.*;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;

class Billing {
    static final String TIER = "-tier";

    enum Tier { @JsonProperty("free" + TIER) @JsonAlias({"trial"}) FREE, PRO }

    @JsonSerialize(using = Printer.class) enum Custom { A }
}
