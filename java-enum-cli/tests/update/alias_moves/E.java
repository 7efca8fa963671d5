import com.fasterxml.jackson.annotation.*;
enum E { A, @JsonAlias("old") B }
